<script setup lang="ts">
import type { RegionTile } from '../../../../src-main/games/globalization/present/board-types.ts'
import { useControl } from '../control.ts'
import { lookOf } from '../regions.ts'

/** A wider target for the pointer. The region's plaque is the control that keyboards and readers meet. */
const { region } = defineProps<{ region: RegionTile; path: string | undefined }>()
const { state, press } = useControl(() => region)
</script>

<template>
  <g :class="state" @click="state && press()">
    <path class="land" :d="path" :fill="lookOf(region.name).colour" />
    <path v-if="region.disaster" :d="path" fill="url(#disaster-stripes)" />
  </g>
</template>

<style scoped>
.land {
  stroke: var(--sea);
  stroke-width: 0.75;
}

.open,
.wanted {
  cursor: pointer;
}

.open:hover,
.wanted:hover {
  filter: brightness(1.15);
}

.chosen .land {
  stroke: var(--attention);
  stroke-width: 1.5;
  filter: brightness(1.2);
}
</style>
