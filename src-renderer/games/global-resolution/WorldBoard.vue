<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef } from 'vue'
import type { Board, NationPanel } from '../../../src-main/games/global-resolution/present/board-types.ts'
import { useTableStore } from '../../stores/table.ts'
import { reusing } from '../../ui/steady.ts'
import DeckPanel from './DeckPanel.vue'
import NationMap from './map/NationMap.vue'
import type { Box } from './map/pin-layout.ts'
import NationCard from './NationCard.vue'

const { board } = defineProps<{ board: Board }>()
defineSlots<{ /** The headlines. */ default?(): unknown }>()
const table = useTableStore()
/** Those who have conceded come last, in the order of their places. */
const behind = ({ seat }: NationPanel) =>
  table.update.seats[seat]?.conceded ? 1 + (table.update.placesNow[seat] ?? 0) : 0
const ranked = computed(() =>
  board.nations.toSorted(
    (first, second) => behind(first) - behind(second) || second.prestige - first.prestige,
  ),
)

const stage = useTemplateRef<HTMLElement>('stage')
const news = useTemplateRef<HTMLElement>('news')
const decks = useTemplateRef<HTMLElement>('decks')

/** The style sheet lays the panels out, so the pins have to be told where they ended up. */
const obstacles = shallowRef<Box[]>([])
useResizeObserver([stage, news, decks], () => {
  const panels = [news.value, decks.value].filter((panel) => panel !== null)
  const boxes = panels
    .filter((panel) => getComputedStyle(panel).position === 'absolute')
    .map((panel) => ({
      x: panel.offsetLeft,
      y: panel.offsetTop,
      width: panel.offsetWidth,
      height: panel.offsetHeight,
    }))
  obstacles.value = reusing(obstacles.value, boxes)
})
</script>

<template>
  <div class="world-board">
    <div class="spread">
      <ol class="nations" aria-label="Nations, in order of score">
        <li v-for="nation in ranked" :key="nation.id"><NationCard :nation /></li>
      </ol>
      <div ref="stage" class="stage">
        <div class="map"><NationMap :board :obstacles /></div>
        <div v-if="$slots.default" ref="news" class="news panel"><slot /></div>
        <div ref="decks" class="decks panel">
          <DeckPanel :decks="board.decks" :foreseen="board.foreseen" />
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.world-board {
  container: board / size;
  width: 100%;
  height: 100%;
  overflow: hidden auto;
  background: var(--sea);
}

.spread {
  --edge: 0.625rem;

  display: flex;
  flex-direction: column;
  min-height: 100%;
}

.nations {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.375rem;
  padding: var(--edge) var(--edge) 0.25rem;
}

.nations > li {
  display: grid;
}

.stage {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
}

.map {
  position: relative;
  flex: 1 0 15rem;
}

.map > * {
  position: absolute;
}

.news,
.decks {
  display: flex;
  flex-direction: column;
  margin: 0 var(--edge) var(--edge);
  padding: 0.35rem 0.75rem 0.45rem;
}

/* Each trait is a finger wide. */
@container board (width < 34rem) {
  .nations {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .map {
    flex-basis: 13rem;
  }
}

@container board (width >= 38rem) {
  .nations {
    grid-auto-columns: minmax(0, 14rem);
    grid-auto-flow: column;
    grid-template-columns: none;
    justify-content: center;
  }

  .news,
  .decks {
    position: absolute;
    bottom: 0;
  }

  .news {
    left: 0;
    width: min(24rem, 50cqw);
    max-height: 38cqh;
  }

  .decks {
    right: 0;
    max-width: min(20rem, 45cqw);
  }
}
</style>
