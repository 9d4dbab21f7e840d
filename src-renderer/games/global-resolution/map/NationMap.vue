<script setup lang="ts">
import { computed } from 'vue'
import type { Board } from '../../../../src-main/games/global-resolution/present/board-types.ts'
import { useChronicleStore } from '../../../stores/chronicle.ts'
import { useLogStore } from '../../../stores/log.ts'
import { useSheetStore } from '../../../stores/sheet.ts'
import { useTableStore } from '../../../stores/table.ts'
import { useTargets } from '../../../table/targets.ts'
import WorldMap from '../../../table/WorldMap.vue'
import { steady } from '../../../ui/steady.ts'
import CrisisPins from './CrisisPins.vue'
import type { Box } from './pin-layout.ts'
import { pinsOf } from './pins.ts'

/** The obstacles are what lies over the foot of the map. */
const props = withDefaults(defineProps<{ board: Board; obstacles?: Box[] }>(), { obstacles: () => [] })

/** All that can have a pin. The far south spills out under the panels. */
const frame = { west: -135, east: 158, north: 78, south: -42 }

const chronicle = useChronicleStore()
const log = useLogStore()
const sheet = useSheetStore()
const table = useTableStore()
const targets = useTargets()

const territories = steady(() =>
  props.board.nations.map(({ id, seat, target }) => ({
    id,
    seat,
    target,
    state: targets.state(target),
    colour: table.update.seats[seat]?.colour,
  })),
)

const pins = steady(() => pinsOf(props.board, log.entries, table.update.viewer))
const current = computed(() => {
  if (sheet.openRow) return sheet.openRow.entry
  const { nations, globals } = props.board
  return [...nations.flatMap(({ crises }) => crises), ...globals].find((crisis) => crisis.current)?.entry
})
const inset = steady(() => ({ bottom: 0.5 * Math.max(0, ...props.obstacles.map(({ height }) => height)) }))
</script>

<template>
  <WorldMap :frame :inset>
    <!-- The standings offer the same to the keyboard and to screen readers. -->
    <template #shapes="{ nations: shapes }">
      <path
        v-for="{ id, seat, state, colour, target } in territories"
        :key="id"
        class="territory"
        :class="state"
        :data-nation="id"
        :d="shapes[id]"
        :style="{ color: colour }"
        @click="state ? targets.pick(target) : chronicle.openDossier(seat)"
      />
    </template>
    <template #default="{ width, height, place }">
      <CrisisPins :pins :current :width :height :place :obstacles />
    </template>
  </WorldMap>
</template>

<style scoped>
.territory {
  fill: color-mix(in srgb, currentColor 66%, var(--sea));
  stroke: currentColor;
  cursor: pointer;
}

.open {
  stroke: var(--text);
  stroke-dasharray: 3 3;
}

.open:hover,
.chosen {
  fill: currentColor;
  stroke: var(--text);
}

.chosen {
  stroke-width: 2;
}
</style>
