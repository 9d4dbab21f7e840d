<script setup lang="ts">
import type { Decision } from '../../../src-main/host/messages/table.ts'
import { useDraftStore } from '../../stores/draft.ts'
import DraftDetails from './DraftDetails.vue'
import { bestChance } from './odds.ts'
import OddsBar from './OddsBar.vue'
import OptionRadio from './OptionRadio.vue'

const draft = useDraftStore()

function gistOf(option: Decision['options'][number]): string | undefined {
  const odds = option === draft.option ? undefined : option.preview.odds
  return option.refusal ?? option.summary ?? (odds && bestChance(odds))
}
</script>

<template>
  <div class="cards" role="group" aria-label="Options">
    <div
      v-for="(option, index) in draft.options"
      :key="option.id"
      class="option-box"
      :class="{ chosen: option === draft.option, refused: option.refusal }"
    >
      <!-- After a hint to pass, even a lone option is a choice. -->
      <label
        v-if="draft.options.length > 1 || option !== draft.option"
        class="pickable"
        :class="{ refused: option.refusal }"
      >
        <span class="head">
          <OptionRadio :option :index />
          <b>{{ option.label }}</b>
          <span class="summary dim">{{ gistOf(option) }}</span>
        </span>
        <OddsBar
          v-if="option !== draft.option && !option.refusal && option.preview.odds"
          :odds="option.preview.odds"
        />
      </label>
      <p v-else-if="option.summary || option.fields.length === 0" class="head">
        <b>{{ option.label }}</b>
        <span class="summary dim">{{ option.summary }}</span>
      </p>
      <DraftDetails v-if="option === draft.option" />
    </div>
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  gap: 0.4rem;
}

/* The whole box answers a click, padding included. */
label {
  display: grid;
  gap: 0.35rem;
  margin: -0.5rem -0.7rem;
  padding: 0.5rem 0.7rem;
  border-radius: var(--radius);
}

/* Round the label alone, the ring would cross the first line of the details. */
.option-box > label.pickable {
  outline: none;
}

.option-box:has(> label :focus-visible) {
  outline: 2px solid var(--text);
  outline-offset: 1px;
}

.head {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1rem 0.45rem;
  align-items: center;
  overflow-wrap: anywhere;
}

b {
  max-width: calc(100% - 1.75rem);
  font-weight: 650;
}

.summary {
  margin-left: auto;
  font-size: var(--text-sm);
}
</style>
