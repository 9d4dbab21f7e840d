<script setup lang="ts">
import { clamp, useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { charactersOf } from './letters.ts'
import { useRuler } from './ruler.ts'
import { spread } from './spread.ts'
import { inFigures } from './words.ts'

/** One line to a player, named at its end. It runs from 0 to `last` across, and from `low` to `high` up. */
const {
  lines,
  last,
  low = 0,
  high,
} = defineProps<{
  /** What it shows, in words. */
  label: string
  lines: { name: string; colour: string; own: boolean; points: [number, number][] }[]
  last: number
  low?: number
  high: number
}>()

const { width, height } = useElementSize(useTemplateRef<HTMLElement>('box'))
const em = useRuler()

const labelLength = computed(() => (width.value > 44 * em.value ? 16 : 9))
const names = computed(() => lines.map(({ name }) => shorten(name)))

const plot = computed(() => ({
  left: (0.9 + 0.66 * Math.max(...levels.value.map((level) => inFigures(level).length))) * em.value,
  right: width.value - (1 + 0.62 * Math.max(...names.value.map(({ length }) => length))) * em.value,
  top: 0.7 * em.value,
  bottom: height.value - 1.7 * em.value,
}))

const levels = computed(() => [low, (low + high) / 2, high])

const ticks = computed(() => {
  const room = (plot.value.right - plot.value.left) / (2.4 * em.value)
  const every = [1, 2, 5, 10].find((step) => last / step <= room) ?? 20
  return Array.from({ length: Math.floor(last / every) + 1 }, (_, index) => index * every)
})

const drawn = computed(() => {
  const ends = lines.map(({ points }) => {
    const [across, up] = points.at(-1) ?? [0, 0]
    return { x: x(across), y: y(up) }
  })
  const { top, bottom } = plot.value
  const gap = 1.1 * em.value
  // The names keep clear of the figures under the plot, unless they need that room too.
  const lowest = clamp(top + gap * (lines.length - 1), bottom, height.value - 0.6 * em.value)
  const labels = spread(
    ends.map((end) => end.y),
    gap,
    top,
    lowest,
  )
  return lines.map(({ colour, own, points }, index) => ({
    colour,
    own,
    name: names.value[index],
    points: points.map(([across, up]) => `${x(across)},${y(up)}`).join(' '),
    end: ends[index],
    labelY: labels[index],
  }))
})

function shorten(name: string): string {
  const longest = labelLength.value + 5
  if (name.length <= longest) return name
  const letters = charactersOf(name)
  if (letters.length <= longest) return name
  return `${letters.slice(0, labelLength.value).join('').trimEnd()}…`
}

function x(point: number): number {
  const { left, right } = plot.value
  return left + (point / last) * (right - left)
}

function y(score: number): number {
  const { top, bottom } = plot.value
  return bottom - ((score - low) / (high - low)) * (bottom - top)
}
</script>

<template>
  <div ref="box" class="line-chart" role="img" :aria-label="label">
    <span ref="ruler" class="ruler" />
    <svg v-if="width > 0 && em > 0" :width :height aria-hidden="true">
      <g v-for="level in levels" :key="level">
        <line class="level" :x1="plot.left" :x2="plot.right" :y1="y(level)" :y2="y(level)" />
        <text class="figure" :x="plot.left - 0.5 * em" :y="y(level)" text-anchor="end">
          {{ inFigures(level) }}
        </text>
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
      <g v-for="(line, seat) in drawn" :key="seat" :class="{ own: line.own }" :style="{ color: line.colour }">
        <polyline :points="line.points" />
        <line
          class="leader"
          :x1="line.end?.x"
          :y1="line.end?.y"
          :x2="plot.right + 0.7 * em"
          :y2="line.labelY"
        />
        <text class="name" :x="plot.right + 0.9 * em" :y="line.labelY">{{ line.name }}</text>
      </g>
    </svg>
  </div>
</template>

<style scoped>
.line-chart {
  position: relative;
  width: 100%;
  height: 100%;
  min-height: 5rem;
  font-size: 0.6875rem;
}

svg {
  position: absolute;
  top: 0;
  left: 0;
}

.ruler {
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
