<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import type { Board } from '../../../../src-main/games/globalization/present/board-types.ts'
import WorldMap from '../../../table/WorldMap.vue'
import { useMeasures } from '../../../ui/ruler.ts'
import MapPieces from './MapPieces.vue'
import RegionShape from './RegionShape.vue'

const { board } = defineProps<{ board: Board }>()
const frame = { west: -128, east: 165, north: 84, south: -55 }

const viewport = useTemplateRef<HTMLElement>('viewport')
const { width } = useElementSize(viewport)
const { width: chartWidth } = useElementSize(useTemplateRef<HTMLElement>('chart'))
/** The pieces follow both the map's size and the player's text size. */
const { unit: em, target } = useMeasures()

// A narrow screen shows part of the map, so it pans to the company on offer, or else to the player's best.
const inFocus = computed(() => {
  const own = board.players.find(({ seat }) => seat === board.own?.seat)
  return board.companies.find(({ spotlit }) => spotlit)?.id ?? own?.companies[0]
})
watch([inFocus, width, chartWidth, em], pan, { flush: 'post' })

function pan(): void {
  if (chartWidth.value <= width.value || inFocus.value === undefined || !viewport.value) return
  const marker = viewport.value.querySelectorAll<HTMLElement>('.marker')[inFocus.value]
  if (marker) viewport.value.scrollTo({ left: marker.offsetLeft - width.value / 2 })
}
</script>

<template>
  <div ref="viewport" class="viewport">
    <div ref="chart" class="chart">
      <span ref="ruler" class="ruler" />
      <WorldMap :frame :inset="{ top: 6 }">
        <template #shapes="{ regions }">
          <pattern
            id="disaster-stripes"
            width="7"
            height="7"
            patternUnits="userSpaceOnUse"
            patternTransform="rotate(45)"
          >
            <rect width="2" height="7" class="stripe" />
          </pattern>
          <RegionShape
            v-for="region in board.regions"
            :key="region.name"
            :region
            :path="regions[region.name]"
          />
        </template>
        <template #default="surface">
          <MapPieces v-if="em > 0" :board :em :target v-bind="surface" />
        </template>
      </WorldMap>
    </div>
  </div>
</template>

<style scoped>
.viewport {
  min-height: 0;
  overflow: auto;
}

.chart {
  container-type: size;
  position: relative;
  height: 100%;
  min-height: 14rem;
}

@container board (width < 36rem) {
  .chart {
    min-width: 46rem;
  }
}

.ruler {
  /* On a low map, larger text would crowd the plaques away from their regions. */
  --least: clamp(10px, 3.3cqh, 0.625rem);

  height: clamp(var(--least), min(1.2cqw, 2.6cqh), 1rem);
}

.stripe {
  fill: var(--bad);
  opacity: 0.4;
}
</style>
