<script setup lang="ts">
import { useDraftStore } from '../../stores/draft.ts'
import GameIcon from '../../ui/GameIcon.vue'
import PlayerMark from '../../ui/PlayerMark.vue'
import DraftDetails from './DraftDetails.vue'
import OptionRadio from './OptionRadio.vue'

const draft = useDraftStore()
</script>

<template>
  <div class="columns" role="group" aria-label="Options">
    <label
      v-for="(option, index) in draft.options"
      :key="option.id"
      class="column option-box pickable"
      :class="{ chosen: option === draft.option, refused: option.refusal }"
    >
      <span class="line">
        <OptionRadio :option :index />
        <GameIcon v-if="option.icon" class="dim" :name="option.icon" />
      </span>
      <b class="name" :title="option.label">{{ option.label }}</b>
      <span class="facts">
        <span v-for="({ label, value, tone, seat }, line) in option.column" :key="line" class="line">
          <PlayerMark v-if="seat !== undefined" :seat aria-hidden="true" />
          <span class="visually-hidden">{{ label }}</span>
          <span :class="tone ?? 'dim'">{{ value }}</span>
        </span>
      </span>
    </label>
  </div>
  <div class="details option-box"><DraftDetails /></div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(5.6rem, 1fr));
  gap: 0.3rem;
}

.column {
  position: relative;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  gap: 0.25rem;
  padding: 0.35rem;
  border-radius: var(--radius-sm);
  font-size: var(--text-xs);
}

.name {
  display: -webkit-box;
  align-self: start;
  overflow: hidden;
  font-size: var(--text-sm);
  font-weight: 650;
  line-height: 1.2;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

.facts {
  display: grid;
  gap: 0.1rem;
}

.line {
  display: flex;
  gap: 0.25rem;
  align-items: center;
}

.good,
.bad {
  font-weight: 650;
}

.details:empty {
  display: none;
}
</style>
