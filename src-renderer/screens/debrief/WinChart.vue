<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import type { ChancePoint, Debrief } from '../../../src-main/host/messages/debrief.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import { useRuler } from '../../ui/ruler.ts'
import { placeLabels } from './labels.ts'

const { debrief, link } = defineProps<{ debrief: Debrief; link: (frame: number) => string }>()
const router = useRouter()
const catalog = useCatalogStore()
const plot = useTemplateRef<HTMLElement>('plot')
const { width, height } = useElementSize(plot)
const rem = useRuler()

/** In rems. A narrower chart numbers its turning points, and names them beneath. */
const roomForLabels = 32

const noun = computed(() => catalog.game(debrief.game)?.roundNoun ?? '')
const last = computed(() => Math.max(1, debrief.course.at(-1)?.round ?? 0))
const isWide = computed(() => width.value >= roomForLabels * rem.value)
const across = (round: number) => (100 * round) / last.value
const down = (chance: number) => 100 - 100 * chance
const percent = (share: number) => `${Math.round(100 * share)}%`

const line = computed(() =>
  debrief.course.map(({ round, chance }) => `${across(round)},${down(chance)}`).join(' '),
)

const ticks = computed(() => {
  const room = width.value / (5 * rem.value)
  const every = [1, 2, 5, 10].find((step) => last.value / step <= Math.min(8, room)) ?? 20
  return Array.from({ length: Math.floor(last.value / every) + 1 }, (_, index) => index * every)
})

const marks = computed(() => {
  const inPixels = ({ round, chance }: ChancePoint) => ({
    x: (width.value * round) / last.value,
    y: height.value * (1 - chance),
  })
  const labels = placeLabels(
    debrief.turningPoints.map((point) => ({
      ...inPixels(point),
      width: Math.min(16, 0.45 * point.text.length) * rem.value,
    })),
    debrief.course.map(inPixels),
    { width: width.value, height: height.value, line: 1.2 * rem.value },
  )
  return debrief.turningPoints.map((point, index) => ({
    ...point,
    told: `${noun.value} ${point.roundOfFrame}. ${point.text}, from ${percent(point.chance - point.swing)} to ${percent(point.chance)}`,
    tone: point.swing > 0 ? 'good' : 'bad',
    dot: { left: `${across(point.round)}%`, top: `${down(point.chance)}%` },
    label: labels[index],
  }))
})

const summary = computed(() => {
  const at = (share: number) =>
    percent(debrief.course.find(({ round }) => round >= share * last.value)?.chance ?? 0)
  return `Your chance of winning: ${at(0)} at the start, ${at(0.5)} half way and ${at(1)} at the end.`
})

async function openAt({ offsetX }: MouseEvent): Promise<void> {
  const round = (last.value * offsetX) / width.value
  const point = debrief.course.findLast((each) => each.round <= round)
  await router.push(link(point?.frame ?? 0))
}
</script>

<template>
  <section class="panel" aria-labelledby="chance">
    <span ref="ruler" class="ruler" />
    <div class="head">
      <h2 id="chance" class="label">Your chance of winning</h2>
      <p class="dim">Click the chart to open the replay there</p>
    </div>
    <div ref="plot" class="plot">
      <div class="dim" aria-hidden="true">
        <span
          v-for="level in [0, 0.25, 0.5, 0.75, 1]"
          :key="level"
          class="level"
          :style="{ top: `${down(level)}%` }"
          ><span>{{ percent(level) }}</span></span
        >
        <span v-for="tick in ticks" :key="tick" class="tick" :style="{ left: `${across(tick)}%` }">{{
          tick === 0 ? 'Start' : `${noun} ${tick}`
        }}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" :aria-label="summary" @click="openAt">
        <polygon :points="`0,100 ${line} 100,100`" />
        <polyline :points="line" />
      </svg>
      <template v-for="({ frame, told, text, tone, dot, label }, index) in marks" :key="frame">
        <template v-if="isWide && label">
          <span v-if="label.stem" class="stem" :style="label.stem" />
          <b class="words truncate" aria-hidden="true" :style="label.words">{{ text }}</b>
        </template>
        <RouterLink
          class="dot"
          :class="[tone, { numbered: !isWide }]"
          :style="dot"
          :to="link(frame)"
          :aria-label="isWide ? told : `${index + 1}. ${told}`"
          :title="told"
        >
          <span>{{ isWide ? '' : index + 1 }}</span>
        </RouterLink>
      </template>
    </div>
    <ol v-if="!isWide" class="named dim" aria-hidden="true">
      <li v-for="({ frame, told, tone }, index) in marks" :key="frame">
        <b :class="tone">{{ index + 1 }}</b> {{ told }}
      </li>
    </ol>
  </section>
</template>

<style scoped>
section {
  position: relative;
  display: flex;
  flex-direction: column;
  padding: 0.9rem 1rem;
  font-size: var(--text-sm);
}

.head {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem 1rem;
  justify-content: space-between;
}

.plot {
  position: relative;
  flex: 1 0 13rem;
  margin: 1.3rem 1rem 1.7rem 2.5rem;
}

svg,
.level,
.level span,
.tick,
.stem,
.words,
.dot {
  position: absolute;
}

svg {
  width: 100%;
  height: 100%;
  overflow: visible;
  color: #5b9bf8;
  cursor: pointer;
}

polygon,
polyline {
  pointer-events: none;
}

polygon {
  fill: currentColor;
  opacity: 0.2;
}

polyline {
  fill: none;
  stroke: currentColor;
  stroke-width: 2.5;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}

.level {
  width: 100%;
  border-top: 1px solid var(--line);
}

.level span {
  right: calc(100% + 0.5rem);
  transform: translateY(-55%);
}

.tick {
  top: calc(100% + 0.55rem);
  white-space: nowrap;
  transform: translateX(-50%);
}

.stem {
  border-left: 1px dotted var(--dim);
  pointer-events: none;
}

.words {
  z-index: 1;
  max-width: 16rem;
  padding-inline: 0.2rem;
  border-radius: 0.25rem;
  background: rgb(20 34 56 / 85%);
  pointer-events: none;
}

.dot,
.dot span {
  display: grid;
  place-items: center;
  border-radius: 50%;
}

.dot {
  width: var(--target);
  height: var(--target);
  text-decoration: none;
  transform: translate(-50%, -50%);
}

.dot span {
  width: 0.95rem;
  height: 0.95rem;
  border: 2px solid var(--panel);
  background: var(--good);
  color: var(--ink);
  font-size: var(--text-xs);
  font-weight: 700;
}

.dot.bad span {
  background: var(--bad);
}

.dot:hover span,
.numbered span {
  width: 1.35rem;
  height: 1.35rem;
}

.named {
  display: grid;
  gap: 0.2rem;
  margin-top: 0.3rem;
}
</style>
