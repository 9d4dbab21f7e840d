<script setup lang="ts">
import { computed } from 'vue'
import type { GameCareer } from '../../../src-main/host/messages/career.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import GameIcon from '../../ui/GameIcon.vue'
import { counted } from '../../ui/words.ts'
import CostChart from './CostChart.vue'
import TallyTable from './TallyTable.vue'
import { dateOf } from './words.ts'

const { record } = defineProps<{ record: GameCareer }>()
const catalog = useCatalogStore()
const info = computed(() => catalog.game(record.game))
const sideOf = (side: string) => info.value?.sides.find(({ id }) => id === side)
const sides = computed(() =>
  record.sides.map((row) => ({
    ...row,
    name: sideOf(row.side)?.name ?? '',
    colour: sideOf(row.side)?.colour,
  })),
)
const levels = computed(() =>
  record.levels.map((row) => ({ ...row, name: row.level ? catalog.levelName(row.level) : 'People only' })),
)
</script>

<template>
  <section v-if="info" class="panel" :aria-label="info.name">
    <div class="head">
      <GameIcon name="game" :game="record.game" tile />
      <h2 class="serif">{{ info.name }}</h2>
      <p class="dim">{{ counted(record.wins, 'win') }} in {{ counted(record.games, 'game') }}</p>
    </div>
    <TallyTable v-if="info.draft" :heading="info.sideNoun" :rows="sides" />
    <TallyTable heading="Against" :rows="levels" />
    <div v-if="record.best.length > 0">
      <h3 class="label">Best scores</h3>
      <ol>
        <li v-for="({ score, side, finishedAt }, index) in record.best" :key="index">
          <b class="serif">{{ catalog.score(record.game, score) }}</b>
          <span v-if="info.draft" class="dim">{{ sideOf(side)?.name }}</span>
          <span class="dim">{{ dateOf(finishedAt) }}</span>
        </li>
      </ol>
    </div>
    <CostChart v-if="record.costs.length > 0" :info :costs="record.costs" />
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.1rem;
  padding: 1rem 1.1rem;
}

.head {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem 0.7rem;
  align-items: center;
}

h2 {
  flex: auto;
  font-size: 1.25rem;
}

ol {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.5rem;
  margin-top: 0.4rem;
}

li {
  display: grid;
  align-content: start;
  padding: 0.5rem 0.65rem;
  border-radius: var(--radius-sm);
  background: var(--sea);
  font-size: var(--text-sm);
}

b {
  font-size: 1.15rem;
}

li:first-child b {
  color: var(--attention);
}
</style>
