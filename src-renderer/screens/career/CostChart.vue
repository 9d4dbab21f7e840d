<script setup lang="ts">
import { computed } from 'vue'
import type { GameInfo } from '../../../src-main/engine/module.ts'
import { useCatalogStore } from '../../stores/catalog.ts'

/** A bar to a game, the oldest first. */
const { info, costs } = defineProps<{ info: GameInfo; costs: number[] }>()
const catalog = useCatalogStore()
const recent = 5

/** A game played better than Hard would have gave up nothing, and does not offset another. */
const givenUp = computed(() => costs.map((cost) => Math.max(0, cost)))

const figure = (cost: number) => catalog.score(info.id, Math.round(10 * cost) / 10)
const average = (some: number[]) => figure(some.reduce((total, cost) => total + cost, 0) / some.length)
const highest = computed(() => Math.max(0.1, ...givenUp.value))
const trend = computed(() => {
  const count = Math.min(recent, Math.floor(givenUp.value.length / 2))
  const round = info.roundNoun.toLowerCase()
  if (count < 2) return `${figure(givenUp.value.at(-1) ?? 0)} a ${round} in the latest game.`
  return `${average(givenUp.value.slice(-count))} a ${round} in the last ${count} games, and ${average(givenUp.value.slice(0, -count))} before them.`
})
</script>

<template>
  <div>
    <h3 class="label">Cost of decisions</h3>
    <p>{{ trend }}</p>
    <div class="bars" role="img" :aria-label="`By game, oldest first: ${givenUp.map(figure).join(', ')}`">
      <span
        v-for="(cost, index) in givenUp"
        :key="index"
        :title="figure(cost)"
        :style="{ height: `${(100 * cost) / highest}%` }"
      />
    </div>
    <p class="note dim">Given up against Hard’s choices, game by game. Lower is better.</p>
  </div>
</template>

<style scoped>
p {
  margin-top: 0.3rem;
}

.bars {
  display: flex;
  gap: 3px;
  align-items: end;
  height: 4rem;
  margin-top: 0.6rem;
  border-bottom: 1px solid var(--line);
}

.bars span {
  flex: 0 1 2rem;
  min-height: 2px;
  border-radius: 2px 2px 0 0;
  background: #566b8e;
}

.bars span:last-child {
  background: var(--attention);
}

.note {
  font-size: var(--text-xs);
}
</style>
