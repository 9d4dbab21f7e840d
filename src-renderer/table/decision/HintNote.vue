<script setup lang="ts">
import { Lightbulb } from '@lucide/vue'
import { useHintStore } from '../../stores/hint.ts'

const hint = useHintStore()
</script>

<template>
  <div role="status" aria-label="Hint">
    <p v-if="hint.given || hint.isThinking">
      <Lightbulb />
      <span v-if="hint.given"
        ><b>{{ hint.given.label }}.</b> {{ hint.given.reason }}</span
      >
      <span v-else class="dim">Hard is thinking…</span>
    </p>
  </div>
</template>

<style scoped>
p {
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
