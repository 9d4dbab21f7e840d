<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { geoNaturalEarth1 } from 'd3-geo'
import world from 'virtual:world-map'
import { computed, useTemplateRef } from 'vue'

interface Point {
  x: number
  y: number
}

/** The box in pixels, and the way from a latitude and longitude to a pixel in it. */
interface Surface {
  width: number
  height: number
  place: (latitude: number, longitude: number) => Point
}

const { frame = { west: -150, east: 172, north: 84, south: -56 }, inset = {} } = defineProps<{
  /** The part of the world that must fit. West and east are measured on the equator. */
  frame?: { west: number; east: number; north: number; south: number }
  /** Pixels to keep free of the frame, for things that lie over the sea. */
  inset?: { top?: number; bottom?: number }
}>()

defineSlots<{
  /** SVG in map units, for the paths given. Strokes keep their width at any size. */
  shapes?(paths: Pick<typeof world, 'regions' | 'nations'>): unknown
  /** SVG in pixels, over the shapes. */
  lines?(surface: Surface): unknown
  /** HTML over everything, to be positioned absolutely. */
  default?(surface: Surface): unknown
}>()

const projection = geoNaturalEarth1().scale(world.lens.scale).rotate([world.lens.turn, 0]).translate([0, 0])

function project(latitude: number, longitude: number): Point {
  const [x, y] = projection([longitude, latitude]) ?? [0, 0]
  return { x, y }
}

const { width, height } = useElementSize(useTemplateRef<HTMLElement>('box'))

const fit = computed(() => {
  const { top = 0, bottom = 0 } = inset
  const [left, right] = [project(0, frame.west).x, project(0, frame.east).x]
  const [upper, lower] = [project(frame.north, 0).y, project(frame.south, 0).y]
  const room = Math.max(0, height.value - top - bottom)
  const scale = Math.min(width.value / (right - left), room / (lower - upper))
  return {
    scale,
    x: (width.value - scale * (left + right)) / 2,
    y: top + (room - scale * (upper + lower)) / 2,
  }
})

const surface = computed((): Surface => {
  const { scale, x, y } = fit.value
  return {
    width: width.value,
    height: height.value,
    place(latitude, longitude) {
      const point = project(latitude, longitude)
      return { x: x + scale * point.x, y: y + scale * point.y }
    },
  }
})
</script>

<template>
  <div ref="box" class="world-map">
    <svg aria-hidden="true">
      <g class="world" :transform="`translate(${fit.x} ${fit.y}) scale(${fit.scale})`">
        <path class="graticule" :d="world.graticule" />
        <path class="land" :d="world.land" />
        <slot name="shapes" :regions="world.regions" :nations="world.nations" />
      </g>
      <slot v-if="width > 0" name="lines" v-bind="surface" />
    </svg>
    <slot v-if="width > 0" v-bind="surface" />
  </div>
</template>

<style scoped>
.world-map {
  position: relative;
  width: 100%;
  height: 100%;
  overflow: clip;
}

/* The sea is the drawing's own, so that its layer is opaque and cheap to compose. */
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  background: var(--ocean);
}

.world :deep(path) {
  vector-effect: non-scaling-stroke;
  stroke-linejoin: round;
}

.graticule {
  fill: none;
  stroke: var(--line);
  stroke-opacity: 0.22;
}

.land {
  fill: #243654;
}
</style>
