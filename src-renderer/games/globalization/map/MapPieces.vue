<script setup lang="ts">
import { RovingFocusGroup, RovingFocusItem } from 'reka-ui'
import { computed, shallowRef } from 'vue'
import type { Board } from '../../../../src-main/games/globalization/present/board-types.ts'
import { steady } from '../../../ui/steady.ts'
import { lookOf } from '../regions.ts'
import CompanyMarker from './CompanyMarker.vue'
import CompanyTip from './CompanyTip.vue'
import { placeApart, type Box, type Size } from './placing.ts'
import RegionPlaque from './RegionPlaque.vue'

const { board, width, height, place, em, target } = defineProps<{
  board: Board
  width: number
  height: number
  place: (latitude: number, longitude: number) => { x: number; y: number }
  /** The pieces' text size in pixels. */
  em: number
  /** The least room that a piece takes each way, in pixels. */
  target: number
}>()

/** In ems, with room for badges and for a plaque at its fullest, so that nothing shifts during a game. */
const MARKER = { width: 3.4, height: 2.45 }
const PLAQUE = { width: 9.9, height: 4.6 }

/** These stay the same all game, so the pieces are placed again only when the map's size changes. */
const sites = steady(() => ({
  cities: board.companies.map(({ latitude, longitude }) => [latitude, longitude] as const),
  seas: board.regions.map(({ name }) => lookOf(name).plaque),
}))

const boxes = computed(() => {
  const sized = (size: Size) => ({
    width: Math.max(size.width * em, target),
    height: Math.max(size.height * em, target),
  })
  const cities = sites.value.cities.map((site) => ({ ...place(...site), ...sized(MARKER) }))
  const seas = sites.value.seas.map((site) => ({ ...place(...site), ...sized(PLAQUE) }))
  const placed = placeApart([...cities, ...seas], { width, height })
  return { cities, markers: placed.slice(0, cities.length), plaques: placed.slice(cities.length) }
})

/** From each marker that had to make way, back to its city. */
const leaders = computed(() =>
  boxes.value.cities.flatMap((city, index) => {
    const marker = boxes.value.markers[index] ?? city
    return Math.hypot(marker.x - city.x, marker.y - city.y) > em ? [{ city, marker }] : []
  }),
)

const pointed = shallowRef<{ id: number; anchor: HTMLElement } | null>(null)
const tipped = computed(() => pointed.value && board.companies[pointed.value.id])

function showTip(id: number, { currentTarget: anchor }: Event): void {
  if (anchor instanceof HTMLElement && anchor.matches(':hover, :focus-visible'))
    pointed.value = { id, anchor }
}

function centredOn(box: Box | undefined) {
  return box && { left: `${box.x}px`, top: `${box.y}px` }
}
</script>

<template>
  <svg class="leaders" aria-hidden="true">
    <g v-for="({ city, marker }, index) in leaders" :key="index">
      <line :x1="city.x" :y1="city.y" :x2="marker.x" :y2="marker.y" />
      <circle :cx="city.x" :cy="city.y" r="1.5" />
    </g>
  </svg>
  <RovingFocusGroup role="toolbar" aria-label="Regions" loop :style="{ fontSize: `${em}px` }">
    <RovingFocusItem
      v-for="(region, index) in board.regions"
      :key="region.name"
      v-memo="[region, boxes]"
      as-child
    >
      <RegionPlaque class="piece lowered" :region :style="centredOn(boxes.plaques[index])" />
    </RovingFocusItem>
  </RovingFocusGroup>
  <RovingFocusGroup role="toolbar" aria-label="Companies" loop :style="{ fontSize: `${em}px` }">
    <RovingFocusItem v-for="(company, id) in board.companies" :key="id" v-memo="[boxes]" as-child>
      <CompanyMarker
        class="piece"
        :read="() => board.companies[id] ?? company"
        :style="centredOn(boxes.markers[id])"
        @mousemove.passive="pointed?.id === id || showTip(id, $event)"
        @focus="showTip(id, $event)"
        @mouseleave="pointed = null"
        @blur="pointed = null"
        @click="pointed = null"
      />
    </RovingFocusItem>
  </RovingFocusGroup>
  <CompanyTip
    v-if="pointed && tipped"
    :key="pointed.id"
    open
    :company="tipped"
    :anchor="pointed.anchor"
    @update:open="pointed = null"
  />
</template>

<style scoped>
.leaders {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  fill: var(--text);
  stroke: var(--text);
  opacity: 0.55;
  pointer-events: none;
}

.piece {
  position: absolute;
  translate: -50% -50%;
}

/* Leaves room above a plaque for its Disaster tag. */
.lowered {
  margin-top: 0.45em;
}
</style>
