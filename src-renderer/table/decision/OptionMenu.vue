<script setup lang="ts">
import { useDraftStore } from '../../stores/draft.ts'
import DraftDetails from './DraftDetails.vue'
import OptionRadio from './OptionRadio.vue'

const draft = useDraftStore()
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
      </span>
      <small v-if="option.refusal">{{ option.refusal }}</small>
    </label>
  </div>
  <div class="details option-box">
    <p v-if="draft.option?.summary" class="summary">{{ draft.option.summary }}</p>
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
  gap: 0.1rem;
  align-content: center;
  padding: 0.3rem 0.4rem;
  border-radius: var(--radius-sm);
  font-size: var(--text-sm);
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.head {
  display: flex;
  gap: 0.35rem;
  align-items: center;
}

b {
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
