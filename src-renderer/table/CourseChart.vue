<script setup lang="ts">
import { computed } from 'vue'
import { useTableStore } from '../stores/table.ts'
import LineChart from '../ui/LineChart.vue'

/** The featured seat's line is the bold one. Left out, it is the viewer's. */
const { label = 'Standings over time', featured } = defineProps<{ label?: string; featured?: number }>()

const table = useTableStore()
const course = computed(() => table.update.course)

const scale = computed(() => {
  const scores = course.value.flat()
  const highest = Math.max(10, ...scores)
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(highest)) - 1)
  return {
    low: Math.floor(Math.min(0, ...scores) / step) * step,
    high: Math.ceil(highest / step) * step,
  }
})

const lines = computed(() =>
  table.update.seats.map(({ name, colour }, seat) => ({
    colour,
    name: seat === table.update.viewer && table.update.held.includes(seat) ? 'You' : name,
    own: seat === (featured ?? table.update.viewer),
    points: course.value.map((scores, point): [number, number] => [point, scores[seat] ?? 0]),
  })),
)

const alternative = computed(() => {
  const stories = table.update.seats.map(
    ({ name }, seat) => `${name} from ${course.value[0]?.[seat] ?? 0} to ${course.value.at(-1)?.[seat] ?? 0}`,
  )
  return `${label}: ${stories.join('; ')}.`
})
</script>

<template>
  <LineChart :label="alternative" :lines :last="Math.max(1, course.length - 1)" v-bind="scale" />
</template>
