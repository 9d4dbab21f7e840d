<script setup lang="ts">
import type { NationPanel } from '../../../src-main/games/global-resolution/present/board-types.ts'
import { useTableStore } from '../../stores/table.ts'
import { useTargets } from '../../table/targets.ts'
import WorldMap from '../../table/WorldMap.vue'
import PlayerMark from '../../ui/PlayerMark.vue'
import { steady } from '../../ui/steady.ts'

const props = defineProps<{ nations: NationPanel[]; cardCentres: Record<string, { x: number; y: number }> }>()

/** The band that the six nations lie in. The rest of the world spills out under the cards. */
const frame = { west: -140, east: 160, north: 74, south: 6 }

const heartlands: Record<string, [latitude: number, longitude: number]> = {
  usa: [39, -99],
  russia: [61, 88],
  china: [33, 106],
  eu: [49, 9],
  japan: [36, 139],
  india: [22, 78],
}

const table = useTableStore()
const targets = useTargets()

const territories = steady(() =>
  props.nations.map(({ id, seat, target }) => ({
    id,
    seat,
    target,
    state: targets.state(target),
    colour: table.update.seats[seat]?.colour,
    heartland: heartlands[id] ?? ([0, 0] as [number, number]),
    card: props.cardCentres[id],
  })),
)
</script>

<template>
  <!-- The nation cards offer the same choices to the keyboard and to screen readers. -->
  <WorldMap class="nation-map" :frame aria-hidden="true">
    <template #shapes="{ nations: shapes }">
      <path
        v-for="{ id, state, colour, target } in territories"
        :key="id"
        class="territory"
        :class="state"
        :d="shapes[id]"
        :style="{ color: colour }"
        @click="targets.pick(target)"
      />
    </template>
    <template #lines="{ place }">
      <template v-for="{ id, card, heartland } in territories" :key="id">
        <line
          v-if="card"
          class="leader"
          :x1="card.x"
          :y1="card.y"
          :x2="place(...heartland).x"
          :y2="place(...heartland).y"
        />
      </template>
    </template>
    <template #default="{ place }">
      <PlayerMark
        v-for="{ id, seat, state, heartland, target } in territories"
        :key="id"
        class="pin"
        :class="state"
        :seat
        :style="{ left: `${place(...heartland).x}px`, top: `${place(...heartland).y}px` }"
        @click="targets.pick(target)"
      />
    </template>
  </WorldMap>
</template>

<style scoped>
.nation-map.world-map,
.nation-map :deep(svg) {
  overflow: visible;
  background: none;
}

.territory {
  fill: color-mix(in srgb, currentColor 72%, var(--sea));
  stroke: currentColor;
  transition: fill 120ms;
}

.open,
.chosen {
  cursor: pointer;
}

.territory.open:hover,
.territory.chosen {
  fill: currentColor;
  stroke: var(--text);
}

.territory.chosen {
  stroke-width: 2;
}

.leader {
  stroke: var(--text);
  stroke-opacity: 0.55;
  pointer-events: none;
}

.pin {
  position: absolute;
  box-shadow: 0 0 0 1.5px var(--ground);
  font-size: var(--text-xs);
  translate: -50% -50%;
}

.pin.chosen {
  outline: 2px solid var(--attention);
  outline-offset: 2px;
}

@container board (width < 35rem) {
  .leader {
    display: none;
  }
}
</style>
