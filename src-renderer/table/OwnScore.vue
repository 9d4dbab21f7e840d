<script setup lang="ts">
import PlayerMark from '../ui/PlayerMark.vue'

/** The frame of a skin's `Score`. The slot holds its figures, each a `div` with a `dt` and a `dd`. */
defineProps<{ seat: number }>()
</script>

<template>
  <section class="own-score" aria-label="Your score">
    <PlayerMark :seat />
    <dl><slot /></dl>
  </section>
</template>

<style scoped>
.own-score {
  display: flex;
  flex: none;
  gap: 0.6rem;
  align-items: center;
  padding: 0.3rem 0.875rem;
  border-bottom: 1px solid var(--line);
  background: var(--sea);
}

dl {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0 0.5rem;
  justify-content: space-between;
}

dl > :deep(div) {
  display: flex;
  gap: 0.25rem;
  align-items: baseline;
}

dl :deep(dt) {
  color: var(--hue, var(--dim));
  font-size: var(--text-xs);
}

dl :deep(dd) {
  font-weight: 650;
}

dl > :deep(.total dd) {
  color: var(--attention);
  font-family: var(--serif);
  font-size: var(--text-lg);
}
</style>
