<script setup lang="ts">
import { computed } from 'vue'
import type { Review } from '../../../src-main/host/messages/replay.ts'
import type { SeatCard } from '../../../src-main/host/messages/table.ts'
import LineChart from '../../ui/LineChart.vue'

const { review, seats } = defineProps<{ review: Review; seats: SeatCard[] }>()

const lines = computed(() =>
  seats.map(({ name, colour }, seat) => ({
    name,
    colour,
    own: seat === review.seat,
    points: review.chances.map(({ round, chances }): [number, number] => [round, 100 * (chances[seat] ?? 0)]),
  })),
)

const marks = computed(() =>
  review.costliest?.map(({ frame }, index) => ({
    at: review.chances.findLast((point) => point.frame <= frame)?.round ?? 0,
    text: String(index + 1),
  })),
)

const label = computed(() => {
  const stories = lines.value.map(({ name, points }) => {
    const at = (index: number) => Math.round(points.at(index)?.[1] ?? 0)
    return `${name} ${at(0)}% at the start, ${at(Math.floor(points.length / 2))}% half way and ${at(-1)}% at the end`
  })
  return `Chance of winning: ${stories.join('; ')}.`
})
</script>

<template>
  <LineChart
    :label
    :lines
    :marks
    :last="Math.max(1, review.chances.at(-1)?.round ?? 0)"
    :high="100"
    unit="%"
  />
</template>
