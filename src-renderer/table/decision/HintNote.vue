<script setup lang="ts">
import { Lightbulb } from '@lucide/vue'
import { useHintStore } from '../../stores/hint.ts'
import { useSheetStore } from '../../stores/sheet.ts'
import { useTableStore } from '../../stores/table.ts'

const hint = useHintStore()
const sheet = useSheetStore()
const table = useTableStore()
</script>

<template>
  <div role="status" aria-label="Hint">
    <details v-if="hint.onSheet">
      <summary><Lightbulb /><b>Hard has filled in the sheet.</b><u class="dim">Why?</u></summary>
      <ul class="scroller" tabindex="0" aria-label="Hard’s reasons">
        <li v-for="({ question, label, reason, runnerUp }, index) in hint.onSheet.reasons" :key="index">
          <b
            ><template v-if="sheet.shown?.layout === 'desk'">{{ question }} · </template>{{ label }}.</b
          >
          {{ reason }}
          <span v-if="runnerUp" class="next dim">Next best: {{ runnerUp.label }} ({{ runnerUp.text }}).</span>
        </li>
      </ul>
    </details>
    <p v-else-if="hint.onMove || hint.isThinking">
      <Lightbulb />
      <span v-if="hint.onMove"
        ><b>{{ hint.onMove.label }}.</b> {{ hint.onMove.reason }}
        <span v-if="table.update.scenario?.isPuzzle" class="next dim"
          >Hard does not know this puzzle’s answer.</span
        >
        <span v-else-if="hint.onMove.runnerUp" class="next dim"
          >Next best: {{ hint.onMove.runnerUp.label }} ({{ hint.onMove.runnerUp.text }}).</span
        ></span
      >
      <span v-else class="dim">Hard is thinking…</span>
    </p>
  </div>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.25rem;
  max-height: 20dvh;
  margin-bottom: 0.4rem;
}

.next {
  display: block;
}

summary {
  cursor: pointer;
}

p,
summary {
  display: flex;
  gap: 0.4rem;
  margin-bottom: 0.4rem;
  padding: 0.35rem 0.5rem;
  border-radius: var(--radius-sm);
  background: var(--raised);
}

svg {
  margin-top: 0.1em;
  color: var(--attention);
}
</style>
