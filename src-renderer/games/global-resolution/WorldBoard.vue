<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { shallowRef, useTemplateRef } from 'vue'
import type { Board } from '../../../src-main/games/global-resolution/present/board-types.ts'
import { steady } from '../../ui/steady.ts'
import NationCard from './NationCard.vue'
import NationMap from './NationMap.vue'
import TraitKey from './TraitKey.vue'
import WorldTable from './WorldTable.vue'

const { board } = defineProps<{ board: Board }>()
const traits = steady(
  () => board.nations[0]?.traits.map(({ id, entry, short }) => ({ id, entry, short })) ?? [],
)

const band = useTemplateRef<HTMLElement>('band')
const places = useTemplateRef<HTMLElement[]>('places')

/** The style sheet lays the cards out, so the leader lines have to ask where each one ended up. */
const cardCentres = shallowRef<Record<string, { x: number; y: number }>>({})
useResizeObserver(() => [band.value, ...(places.value ?? [])], measureCards)

function measureCards(): void {
  if (!band.value || !places.value) return
  const origin = band.value.getBoundingClientRect()
  const centres: typeof cardCentres.value = {}
  for (const place of places.value) {
    const { x, y, width, height } = place.getBoundingClientRect()
    centres[place.dataset.nation ?? ''] = { x: x + width / 2 - origin.x, y: y + height / 2 - origin.y }
  }
  cardCentres.value = centres
}
</script>

<template>
  <div class="world-board">
    <div class="sheet">
      <div class="stage">
        <div ref="band" class="band">
          <NationMap :nations="board.nations" :card-centres />
        </div>
        <TraitKey :traits />
        <ul class="nations" aria-label="Nations">
          <li v-for="nation in board.nations" :key="nation.id" ref="places" :data-nation="nation.id">
            <NationCard :nation />
          </li>
        </ul>
      </div>
      <WorldTable :board />
    </div>
  </div>
</template>

<style scoped>
.world-board {
  container: board / size;
  width: 100%;
  height: 100%;
  overflow: hidden auto;
  background: var(--ocean);
}

.sheet {
  display: flex;
  flex-direction: column;
  min-height: 100%;
  overflow: clip;
}

.stage {
  position: relative;
}

.band {
  height: 36cqw;
  margin-block: 0.5rem 1.5rem;
}

.nations {
  position: relative;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(10.75rem, 1fr));
  gap: 0.5rem;
  padding: 0 0.625rem;
}

.nations > li {
  display: grid;
}

/* With room for three cards abreast, they lie over the Arctic and the southern oceans. */
@container board (width >= 35rem) {
  .stage {
    --edge: 0.625rem;
    --card: min(13.25rem, (100cqw - 4 * var(--edge)) / 3);
    --step: calc(var(--card) + var(--edge));
    --slack: calc(100cqw - 3 * var(--step) - var(--edge));
    --lift: max(0rem, (100cqh - 31rem) * 0.5);

    flex: 1;
    min-height: 17.5rem;
  }

  .band {
    position: absolute;
    inset: clamp(3.5rem, 20cqh, 7.5rem) 0 calc(var(--lift) + clamp(3.5rem, 19cqh, 7rem));
    height: auto;
    margin: 0;
  }

  .nations {
    position: static;
  }

  .nations > li {
    position: absolute;
    width: var(--card);
  }

  [data-nation='eu'] {
    top: var(--edge);
    right: calc(var(--edge) + 2 * var(--step) + 0.36 * var(--slack));
  }

  [data-nation='russia'] {
    top: var(--edge);
    right: calc(var(--edge) + var(--step) + 0.2 * var(--slack));
  }

  [data-nation='japan'] {
    top: var(--edge);
    right: var(--edge);
  }

  [data-nation='usa'] {
    bottom: var(--lift);
    left: var(--edge);
  }

  [data-nation='india'] {
    right: calc(var(--edge) + var(--step) + 0.1 * var(--slack));
    bottom: calc(0.6 * var(--lift));
  }

  [data-nation='china'] {
    right: var(--edge);
    bottom: var(--lift);
  }
}

/* The cards of a low board are all of one height, and the nations fit between them. */
@container board (width >= 35rem) and (height < 30rem) {
  .band {
    inset: 5.75rem 0 5.4rem;
  }
}
</style>
