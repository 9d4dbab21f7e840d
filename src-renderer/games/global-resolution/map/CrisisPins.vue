<script setup lang="ts">
import { Check } from '@lucide/vue'
import { useTimeoutFn } from '@vueuse/core'
import { ref, shallowRef, watch } from 'vue'
import { useSettingsStore } from '../../../stores/settings.ts'
import LineIcon from '../../../ui/LineIcon.vue'
import { useMeasures } from '../../../ui/ruler.ts'
import { steady } from '../../../ui/steady.ts'
import CrisisPin from './CrisisPin.vue'
import { labelGap, layOutPins, type Box, type Point } from './pin-layout.ts'
import type { Pin } from './pins.ts'

const props = defineProps<{
  pins: Pin[]
  /** The entry of the card that is being decided. */
  current: string | undefined
  width: number
  height: number
  place: (latitude: number, longitude: number) => Point
  obstacles: Box[]
}>()

/** In rems. A label's width is worked out from its letters, so that none has to be measured. */
const metrics = { pin: 1.75, letter: 0.385, padding: 0.9, line: 0.85, widest: 12 }
/** Below this many square rems for each pin, labels give only the name. */
const roomForNotes = 55

const settings = useSettingsStore()
const { unit: rem, target } = useMeasures()
const opened = ref<string | null>(null)

const drawn = steady(() => {
  const { pins, width, height, place, obstacles } = props
  const isBrief = (width * height) / rem.value ** 2 < roomForNotes * pins.length
  const wanted = pins.map((pin) => {
    const letters = Math.max(pin.name.length, isBrief ? 0 : pin.note.length)
    const label = {
      width: Math.ceil(rem.value * Math.min(metrics.widest, letters * metrics.letter + metrics.padding)),
      height: rem.value * (metrics.line * (isBrief ? 1 : 2) + 0.35),
    }
    // A global card is on the viewer's desk too, and at sea it has room to move aside for its label.
    const isOwn = pin.isOwn || (pin.holder === null && !pin.isExact && !isBrief)
    return { home: place(...pin.place), isExact: pin.isExact, isOwn, label }
  })
  const spots = layOutPins(
    wanted,
    Math.max(rem.value * metrics.pin, target.value),
    { x: 2, y: 2, width: width - 4, height: height - 4 },
    obstacles,
  )
  return pins.flatMap((pin, index) => {
    const [spot, want] = [spots[index], wanted[index]]
    if (!spot || !want) return []
    const from = pin.from && place(...pin.from)
    return [{ pin, spot, from, home: want.home, labelWidth: want.label.width, isBrief }]
  })
})

/** An arc from the nation that handed a war on, and a hair from a pin that had to stand aside to its real place. */
const trails = steady(() =>
  drawn.value.flatMap(({ pin, spot: { x, y }, from, home }) => [
    ...(from
      ? [
          {
            kind: 'handed',
            path: `M${from.x} ${from.y}Q${(from.x + x) / 2} ${Math.min(from.y, y) - Math.abs(from.x - x) / 6} ${x} ${y}`,
          },
        ]
      : []),
    ...(pin.isExact && Math.hypot(home.x - x, home.y - y) > rem.value
      ? [{ kind: 'aside', path: `M${home.x} ${home.y}L${x} ${y}` }]
      : []),
  ]),
)

/** Each is kept as a place and an offset, since an upright map changes size when the desk closes. */
const ended = shallowRef<{ entry: string; at: Pin['place']; offset: Point }[]>([])
const sweep = useTimeoutFn(
  () => (ended.value = []),
  () => settings.beat,
  { immediate: false },
)

watch(drawn, (now, before) => {
  const gone = before.filter(({ pin }) => !now.some((other) => other.pin.entry === pin.entry))
  if (gone.length === 0 || settings.beat === 0) return
  const marks = gone.map(({ pin, spot, home }) => ({
    entry: pin.entry,
    at: pin.place,
    offset: { x: spot.x - home.x, y: spot.y - home.y },
  }))
  ended.value = [...ended.value.filter(({ entry }) => !marks.some((mark) => mark.entry === entry)), ...marks]
  sweep.start()
})
</script>

<template>
  <div class="crisis-pins" :style="{ '--pin': `${metrics.pin}rem`, '--label-gap': labelGap }">
    <span ref="ruler" class="ruler" />
    <svg v-if="trails.length > 0" aria-hidden="true">
      <path v-for="{ kind, path } in trails" :key="path" :class="kind" :d="path" />
    </svg>
    <span
      v-for="{ entry, at, offset } in ended"
      :key="entry"
      class="ended"
      :style="{ left: `${place(...at).x + offset.x}px`, top: `${place(...at).y + offset.y}px` }"
      aria-hidden="true"
    >
      <LineIcon :glyph="Check" />
    </span>
    <ul aria-label="Crises on the map">
      <CrisisPin
        v-for="{ pin, spot, from, labelWidth, isBrief } in drawn"
        :key="`${pin.entry} ${pin.holder}`"
        :pin
        :spot
        :from
        :label-width
        :is-brief
        :map-width="width"
        :is-current="pin.entry === current"
        :is-open="pin.entry === opened"
        @open="opened = pin.entry"
        @close="opened = opened === pin.entry ? null : opened"
      />
    </ul>
  </div>
</template>

<style scoped>
.crisis-pins,
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  pointer-events: none;
}

path {
  fill: none;
  stroke-linecap: round;
}

path.handed {
  stroke: var(--attention);
  stroke-dasharray: 2 6;
  stroke-width: 2;
}

path.aside {
  stroke: var(--text);
  stroke-opacity: 0.6;
}

.ended {
  position: absolute;
  display: grid;
  place-items: center;
  width: var(--pin);
  height: var(--pin);
  margin: calc(var(--pin) / -2);
  border-radius: 50%;
  background: var(--good);
  color: var(--ink);
  animation: end calc(2 * var(--motion)) ease-in calc(4 * var(--motion)) forwards;
}

@keyframes end {
  to {
    opacity: 0;
    scale: 0.5;
  }
}
</style>
