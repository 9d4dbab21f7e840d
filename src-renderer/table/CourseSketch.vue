<script setup lang="ts">
import { computed } from 'vue'
import { useTableStore } from '../stores/table.ts'

/** A button that shows the course of the game with no figures, where the whole chart has no room. */
defineProps<{ caption: string }>()
const table = useTableStore()

/** Each seat's course in a square of side 1. */
const lines = computed(() => {
  const { course, seats } = table.update
  const low = Math.min(0, ...course.flat())
  const span = Math.max(1, ...course.flat()) - low
  const last = Math.max(1, course.length - 1)
  return seats.map(({ colour }, seat) => ({
    colour,
    points: course
      .map((scores, round) => `${round / last},${1 - ((scores[seat] ?? 0) - low) / span}`)
      .join(' '),
  }))
})
</script>

<template>
  <button type="button" class="sketch panel">
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <polyline v-for="({ colour, points }, seat) in lines" :key="seat" :points :stroke="colour" />
    </svg>
    <span class="caption dim">{{ caption }}</span>
  </button>
</template>

<style scoped>
.sketch {
  position: relative;
  display: block;
  width: 100%;
  height: 100%;
  background: var(--sea);
}

.sketch:hover {
  background: var(--raised);
}

svg {
  position: absolute;
  inset: 1.2rem 0.5rem 0.4rem;
  width: calc(100% - 1rem);
  height: calc(100% - 1.6rem);
  overflow: visible;
}

polyline {
  fill: none;
  stroke-width: 1.5;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}

.caption {
  position: absolute;
  top: 0.25rem;
  left: 0.45rem;
  font-size: 0.625rem;
  white-space: nowrap;
}
</style>
