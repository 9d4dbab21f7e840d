<script setup lang="ts">
import { computed } from 'vue'
import { useDraftStore } from '../../stores/draft.ts'
import GameIcon from '../../ui/GameIcon.vue'
import DraftDetails from './DraftDetails.vue'
import OptionRadio from './OptionRadio.vue'

const draft = useDraftStore()
/** A short menu has room for every summary. A long one shows the chosen option's below it. */
const isShort = computed(() => draft.options.length <= 4)
</script>

<template>
  <div class="menu" role="group" aria-label="Options">
    <label
      v-for="(option, index) in draft.options"
      :key="option.id"
      class="verb option-box pickable"
      :class="{ chosen: option === draft.option, refused: option.refusal }"
    >
      <span class="head">
        <OptionRadio :option :index />
        <b>{{ option.label }}</b>
        <GameIcon v-if="option.icon" class="dim" :name="option.icon" />
      </span>
      <small v-if="option.refusal">{{ option.refusal }}</small>
      <small v-else-if="isShort && option.summary" class="dim">{{ option.summary }}</small>
    </label>
  </div>
  <div class="details option-box">
    <p v-if="!isShort && draft.option?.summary" class="summary">{{ draft.option.summary }}</p>
    <DraftDetails />
  </div>
</template>

<style scoped>
.menu {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.3rem;
}

.verb {
  flex: 1;
  gap: 0.1rem;
  align-content: center;
  padding: 0.3rem;
  border-radius: var(--radius-sm);
  font-size: var(--text-sm);
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.verb:last-child:nth-child(odd) {
  grid-column: 1 / -1;
}

.head {
  display: flex;
  gap: 0.25rem;
  align-items: center;
}

b {
  flex: 1;
  font-weight: 650;
}

small {
  font-size: var(--text-xs);
}

.details:empty {
  display: none;
}

.summary {
  font-size: var(--text-sm);
}
</style>
