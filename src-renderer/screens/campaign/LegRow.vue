<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { CampaignPage, LegCard } from '../../../src-main/host/messages/campaign.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import GameIcon from '../../ui/GameIcon.vue'
import ScoreLine from '../../ui/ScoreLine.vue'
import { inHalves } from '../../ui/words.ts'
import { marksOf } from './players.ts'

const { page, leg } = defineProps<{ page: CampaignPage; leg: LegCard; number: number }>()
const catalog = useCatalogStore()
const info = computed(() => catalog.game(leg.game))

const facts = computed(() => {
  const underWay = `${info.value?.roundNoun ?? ''} ${leg.round ?? ''}`
  const stage = leg.outcome ? 'Finished' : leg.slot ? underWay : 'To come'
  return [stage, ...catalog.rulesOf(leg.game, leg.rules).map(({ name }) => name)].join(' · ')
})

/** Each player's side until the game is over, and then their score and the points that it earned. */
const scores = computed(() => {
  if (!leg.outcome)
    return leg.sides.flatMap((side, seat) => (side ? [{ seat, figure: side.name, won: false }] : []))
  return leg.outcome
    .map(({ score, points, won }, seat) => ({
      seat,
      points,
      won,
      figure: `${catalog.score(leg.game, score)}, +${inHalves(points)}`,
    }))
    .sort((one, other) => other.points - one.points)
})
</script>

<template>
  <li class="leg panel">
    <GameIcon name="game" :game="leg.game" tile />
    <div class="words">
      <h3 :id="`leg-${number}`" class="serif">{{ number }}. {{ info?.name }}</h3>
      <p class="dim">{{ facts }}</p>
    </div>
    <ScoreLine v-if="scores.length > 0" class="line" :seats="marksOf(page)" :scores />
    <RouterLink
      v-if="leg.outcome"
      class="button"
      :to="`/table/${leg.slot}/result`"
      :aria-describedby="`leg-${number}`"
      >Result</RouterLink
    >
  </li>
</template>

<style scoped>
.leg {
  display: grid;
  grid-template: 'icon words line link' / auto 15rem minmax(0, 1fr) auto;
  column-gap: 0.75rem;
  align-items: center;
  padding: 0.55rem 0.85rem;
}

h3 {
  font-size: var(--text-lg);
}

p,
.line {
  font-size: var(--text-sm);
}

.line {
  grid-area: line;
}

.button {
  grid-area: link;
}

@media (width < 760px) {
  .leg {
    grid-template: 'icon words link' 'line line line' / auto minmax(0, 1fr) auto;
  }

  .line {
    margin-top: 0.5rem;
  }
}
</style>
