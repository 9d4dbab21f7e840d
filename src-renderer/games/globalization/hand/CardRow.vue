<script setup lang="ts">
import type { RowFit } from './fitting.ts'

defineProps<{ fit: RowFit }>()
</script>

<template>
  <ul
    class="card-row"
    :class="{ dense: fit.rows > 1 }"
    :style="{ '--rows': fit.rows, '--column': `${fit.width}rem` }"
  >
    <slot />
  </ul>
</template>

<style scoped>
.card-row {
  --card-width: 100%;

  display: grid;
  grid-auto-columns: var(--column);
  grid-auto-flow: column;
  grid-template-rows: repeat(var(--rows), minmax(0, 1fr));
  gap: 0.45rem;
}

.dense {
  gap: 0.25rem;
}

.card-row > :deep(li) {
  container: card / inline-size;
  display: flex;
}

@container hand (width < 36rem) {
  .card-row {
    grid-auto-flow: row;
    grid-auto-rows: max(2.25rem, var(--target));
    grid-template: none / repeat(auto-fill, minmax(10rem, 1fr));
  }
}
</style>
