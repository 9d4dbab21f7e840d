<script setup lang="ts">
import { computed } from 'vue'
import type { CampaignMap, StopCard } from '../../../src-main/host/messages/scenarios.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import WorldMap from '../../table/WorldMap.vue'
import { labelSides } from './label-sides.ts'
import StopButton from './StopButton.vue'

type Place = (latitude: number, longitude: number) => { x: number; y: number }

/** `rem` is in pixels. */
const props = defineProps<{ map: CampaignMap; rem: number }>()
const chosen = defineModel<string>({ required: true })
const catalog = useCatalogStore()
const sides = computed(() => catalog.game(props.map.game)?.sides ?? [])

/** As near as the stops allow, with room in the east for a label. */
const frame = computed(() => {
  const longitudes = props.map.stops.map(({ at: [longitude] }) => longitude)
  return {
    west: Math.min(...longitudes) - 8,
    east: Math.min(179, Math.max(...longitudes) + 25),
    north: 78,
    south: -45,
  }
})

/** A label's width in rems, near enough: so much for each letter, and no less than its medals take. */
const widthOf = ({ briefing, caption }: StopCard) =>
  0.9 + Math.max(0.48 * briefing.name.length, 0.45 * caption.length + 3)

const pointOf = ({ at: [longitude, latitude] }: StopCard, place: Place) => place(latitude, longitude)

function pins(place: Place, width: number) {
  const { map, rem } = props
  const points = map.stops.map((stop) => ({ stop, ...pointOf(stop, place) }))
  const spots = points.map(({ stop, x, y }) => ({ x: x / rem, y: y / rem, width: widthOf(stop) }))
  const labels = labelSides(spots, width / rem)
  return points.map((point, index) => ({ ...point, side: labels[index] }))
}

/** The ways that a medal has opened, and those that lead on from the chosen stop or to it. */
function ways(place: Place) {
  const { stops } = props.map
  return stops.flatMap((to) =>
    stops.flatMap((from) => {
      const isOpen = Boolean(from.briefing.best?.medal)
      if (!to.after.includes(from.id) || !(isOpen || [from.id, to.id].includes(chosen.value))) return []
      const [a, b] = [pointOf(from, place), pointOf(to, place)]
      const bend = `${(a.x + b.x) / 2} ${(a.y + b.y) / 2 - Math.abs(a.x - b.x) / 6}`
      return { key: `${from.id} ${to.id}`, isOpen, path: `M${a.x} ${a.y}Q${bend} ${b.x} ${b.y}` }
    }),
  )
}
</script>

<template>
  <WorldMap :frame>
    <template #shapes="{ nations }">
      <template v-for="{ id, colour } in sides" :key="id">
        <path v-if="nations[id]" class="nation" :d="nations[id]" :style="{ color: colour }" />
      </template>
    </template>
    <template #lines="{ place }">
      <path
        v-for="{ key, isOpen, path } in ways(place)"
        :key
        class="way"
        :class="{ shut: !isOpen }"
        :d="path"
      />
    </template>
    <template #default="{ place, width }">
      <StopButton
        v-for="{ stop, x, y, side } in pins(place, width)"
        :key="stop.id"
        :stop
        :side
        :chosen="stop.id === chosen"
        :style="{ left: `${x}px`, top: `${y}px` }"
        @click="chosen = stop.id"
      />
    </template>
  </WorldMap>
</template>

<style scoped>
.nation {
  fill: color-mix(in srgb, currentColor 32%, #243654);
}

.way {
  fill: none;
  stroke: var(--attention);
  stroke-opacity: 0.6;
  stroke-width: 1.5;
}

.shut {
  stroke: var(--dim);
  stroke-dasharray: 3 5;
}
</style>
