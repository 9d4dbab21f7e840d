<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { useTableStore } from '../stores/table.ts'
import { spread } from './spread.ts'

const { label = 'Standings over time' } = defineProps<{ label?: string }>()

const table = useTableStore()
const { width, height } = useElementSize(useTemplateRef<HTMLElement>('box'))
/** An element one em high, so that the margins follow the player's text size. */
const { height: em } = useElementSize(useTemplateRef<HTMLElement>('ruler'))

const course = computed(() => table.update.course)
const lastPoint = computed(() => Math.max(1, course.value.length - 1))
const labelLength = computed(() => (width.value > 44 * em.value ? 16 : 9))

const plot = computed(() => ({
  left: 2.8 * em.value,
  right: width.value - (1 + 0.62 * Math.max(...names.value.map(({ length }) => length))) * em.value,
  top: 0.7 * em.value,
  bottom: height.value - 1.7 * em.value,
}))

const names = computed(() =>
  table.update.seats.map(({ name }, seat) => (seat === table.update.viewer ? 'You' : shorten(name))),
)

const scale = computed(() => {
  const scores = course.value.flat()
  const highest = Math.max(10, ...scores)
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(highest)) - 1)
  return {
    low: Math.floor(Math.min(0, ...scores) / step) * step,
    high: Math.ceil(highest / step) * step,
  }
})

const levels = computed(() => [scale.value.low, (scale.value.low + scale.value.high) / 2, scale.value.high])

const ticks = computed(() => {
  const room = (plot.value.right - plot.value.left) / (2.4 * em.value)
  const every = [1, 2, 5, 10].find((step) => lastPoint.value / step <= room) ?? 20
  return course.value.map((_, point) => point).filter((point) => point % every === 0)
})

const lines = computed(() => {
  const { seats, viewer } = table.update
  const scores = seats.map((_, seat) => course.value.map((point) => point[seat] ?? 0))
  const ends = scores.map((line) => y(line.at(-1) ?? 0))
  const labels = spread(ends, 1.1 * em.value, plot.value.top, height.value - 0.6 * em.value)
  return seats.map(({ colour }, seat) => ({
    colour,
    name: names.value[seat],
    own: seat === viewer,
    points: scores[seat]?.map((score, point) => `${x(point)},${y(score)}`).join(' '),
    end: { x: x(course.value.length - 1), y: ends[seat] },
    labelY: labels[seat],
  }))
})

const alternative = computed(() => {
  const stories = table.update.seats.map(
    ({ name }, seat) => `${name} from ${course.value[0]?.[seat] ?? 0} to ${course.value.at(-1)?.[seat] ?? 0}`,
  )
  return `${label}: ${stories.join('; ')}.`
})

function shorten(name: string): string {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment)
  if (letters.length <= labelLength.value + 5) return name
  return `${letters.slice(0, labelLength.value).join('').trimEnd()}…`
}

function x(point: number): number {
  const { left, right } = plot.value
  return left + (point / lastPoint.value) * (right - left)
}

function y(score: number): number {
  const { top, bottom } = plot.value
  const { low, high } = scale.value
  return bottom - ((score - low) / (high - low)) * (bottom - top)
}
</script>

<template>
  <div ref="box" class="course-chart" role="img" :aria-label="alternative">
    <span ref="ruler" class="ruler" />
    <svg v-if="width > 0 && em > 0" :width :height aria-hidden="true">
      <g v-for="level in levels" :key="level">
        <line class="level" :x1="plot.left" :x2="plot.right" :y1="y(level)" :y2="y(level)" />
        <text class="figure" :x="plot.left - 0.5 * em" :y="y(level)" text-anchor="end">{{ level }}</text>
      </g>
      <text
        v-for="tick in ticks"
        :key="tick"
        class="figure"
        :x="x(tick)"
        :y="height - 0.6 * em"
        text-anchor="middle"
      >
        {{ tick }}
      </text>
      <g v-for="(line, seat) in lines" :key="seat" :class="{ own: line.own }" :style="{ color: line.colour }">
        <polyline :points="line.points" />
        <line
          class="leader"
          :x1="line.end.x"
          :y1="line.end.y"
          :x2="plot.right + 0.7 * em"
          :y2="line.labelY"
        />
        <text class="name" :x="plot.right + 0.9 * em" :y="line.labelY">{{ line.name }}</text>
      </g>
    </svg>
  </div>
</template>

<style scoped>
.course-chart {
  position: relative;
  width: 100%;
  height: 100%;
  min-height: 5rem;
  font-size: 0.6875rem;
}

svg,
.ruler {
  position: absolute;
  top: 0;
  left: 0;
}

.ruler {
  width: 1px;
  height: 1em;
}

text {
  dominant-baseline: central;
}

.level {
  stroke: var(--line);
}

.figure {
  fill: var(--dim);
}

polyline {
  fill: none;
  stroke: currentColor;
  stroke-width: 1.5;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.own polyline {
  stroke-width: 3;
}

.leader {
  stroke: currentColor;
  opacity: 0.5;
}

.name {
  fill: currentColor;
  font-weight: 600;
}
</style>
