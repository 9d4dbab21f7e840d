<script setup lang="ts">
import type { Board } from '../../../src-main/games/globalization/present/board-types.ts'
import CourseButton from './inspect/CourseButton.vue'
import PileButtons from './inspect/PileButtons.vue'
import MarketMap from './map/MarketMap.vue'
import MapLegend from './MapLegend.vue'
import PlayerStanding from './PlayerStanding.vue'
import ShortTracker from './tracker/ShortTracker.vue'

defineProps<{ board: Board }>()
</script>

<template>
  <div class="market-board">
    <div class="bar">
      <MapLegend :board />
      <PileButtons :board />
    </div>
    <MarketMap :board />
    <ShortTracker :board strip />
    <div class="foot">
      <ul class="standings" aria-label="Standings">
        <PlayerStanding v-for="player in board.players" :key="player.seat" :player />
      </ul>
      <CourseButton />
    </div>
  </div>
</template>

<style scoped>
.market-board {
  container: board / inline-size;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  background: var(--sea);
}

.bar {
  display: flex;
  gap: 0.75rem;
  padding: 0.35rem 0.75rem 0.1rem;
}

.foot {
  display: grid;
  grid-template-columns: minmax(0, 1fr) clamp(3.75rem, 9cqw, 9rem);
  gap: 0.45rem;
  padding: 0.45rem 0.75rem 0.55rem;
}

.standings {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.55rem 0.45rem;
}

@container board (width < 36rem) {
  .standings {
    grid-auto-flow: row;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}

@container board (width < 28rem) {
  .foot {
    grid-template: auto 2.75rem / minmax(0, 1fr);
  }
}
</style>
