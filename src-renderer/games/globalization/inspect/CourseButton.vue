<script setup lang="ts">
import { computed } from 'vue'
import { useTableStore } from '../../../stores/table.ts'
import CourseChart from '../../../table/CourseChart.vue'
import AppDialog from '../../../ui/AppDialog.vue'

const title = 'Net worth by round'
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
  <div class="course">
    <AppDialog :title wide>
      <template #trigger>
        <button type="button" class="panel" :aria-label="title" :title>
          <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
            <polyline v-for="({ colour, points }, seat) in lines" :key="seat" :points :stroke="colour" />
          </svg>
          <span class="caption dim">By round</span>
        </button>
      </template>
      <div class="chart"><CourseChart :label="title" /></div>
      <p class="dim">In $M, leaving out the cards in hand.</p>
    </AppDialog>
  </div>
</template>

<style scoped>
button {
  position: relative;
  display: block;
  width: 100%;
  height: 100%;
  background: var(--sea);
}

button:hover {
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

.chart {
  height: min(22rem, 60vh);
}
</style>
