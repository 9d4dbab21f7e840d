<script setup lang="ts">
import { computed } from 'vue'
import type { Board, PlayerCard } from '../../../../src-main/games/globalization/present/board-types.ts'
import BookLines from '../BookLines.vue'
import CompanyList from '../CompanyList.vue'
import MoneyFigure from '../MoneyFigure.vue'
import InspectSection from './InspectSection.vue'

const { board, player } = defineProps<{ board: Board; player: PlayerCard }>()
const offices = computed(() =>
  board.regions.filter((region) => region.offices.includes(player.seat)).map(({ name }) => name),
)
</script>

<template>
  <p class="dim">{{ player.summary.join(' · ') }} · started in the {{ player.market }} Market</p>
  <InspectSection title="Companies" entry="companies"
    ><CompanyList :board :ids="player.companies"
  /></InspectSection>
  <InspectSection title="Offices" entry="offices"
    ><p>{{ offices.join(', ') }}</p></InspectSection
  >
  <InspectSection title="Net worth" entry="net-worth">
    <BookLines :lines="player.lines" />
    <p class="total">
      {{ player.atLeast ? 'Without the hand' : 'In all' }}
      <MoneyFigure class="serif" :value="player.worth" />
    </p>
  </InspectSection>
  <InspectSection title="Books" entry="draw"><BookLines :lines="player.books" /></InspectSection>
</template>

<style scoped>
.total {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  padding-top: 0.3rem;
  border-top: 1px solid var(--line);
}

.total .serif {
  font-size: 1.125rem;
}
</style>
