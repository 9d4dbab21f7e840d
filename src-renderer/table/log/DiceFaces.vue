<script setup lang="ts">
import type { LogEntry } from '../../../src-main/host/messages/table.ts'
import { diceIn } from './news.ts'

defineProps<{ line: LogEntry }>()
</script>

<template>
  <span class="dice" aria-hidden="true">
    <span
      v-for="({ sides, face }, index) in diceIn(line).slice(0, 6)"
      :key="index"
      class="die serif"
      :class="{ d20: sides > 6 }"
    >
      <span class="face">{{ face }}</span>
    </span>
  </span>
</template>

<style scoped>
.dice {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 0.3rem;
  align-items: center;
  max-width: 8rem;
}

.die {
  display: grid;
  place-items: center;
  width: 2.3rem;
  height: 2.3rem;
  border-radius: 0.5rem;
  background: var(--paper);
  color: var(--ink);
  font-size: 1.25rem;
  animation: tumble calc(2 * var(--motion)) ease-out;
}

/* It fades by opacity: a change of colour would repaint the page at every frame. */
.face {
  animation: settle calc(2 * var(--motion)) ease-out;
}

.d20 {
  width: 2.6rem;
  height: 2.9rem;
  clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
}

@keyframes tumble {
  from {
    rotate: -400deg;
    scale: 0.4;
  }
}

@keyframes settle {
  from {
    opacity: 0;
  }
}
</style>
