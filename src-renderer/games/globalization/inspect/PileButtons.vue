<script setup lang="ts">
import { computed } from 'vue'
import type { Board } from '../../../../src-main/games/globalization/present/board-types.ts'
import AnimatedNumber from '../../../ui/AnimatedNumber.vue'
import AppDialog from '../../../ui/AppDialog.vue'
import GameIcon from '../../../ui/GameIcon.vue'
import CompanyList from '../CompanyList.vue'
import InspectSection from './InspectSection.vue'
import StackList from './StackList.vue'

const { board } = defineProps<{ board: Board }>()
const piles = computed(() => board.piles)
const deck = computed(() => piles.value.companyDeck)
</script>

<template>
  <div class="piles">
    <AppDialog title="The Bank and the Assets deck">
      <template #trigger>
        <button type="button" class="button">
          <GameIcon name="bank" />Bank and deck <b><AnimatedNumber :value="piles.assetDeck" /></b>
        </button>
      </template>
      <InspectSection title="Assets deck" entry="capital" :note="`Face down: ${piles.assetDeck}`" />
      <InspectSection title="Bank" entry="bank"><StackList :stacks="piles.bank" /></InspectSection>
      <InspectSection :title="`Discards · ${piles.discardSize}`" entry="bank"
        ><StackList :stacks="piles.discard"
      /></InspectSection>
      <InspectSection v-if="piles.extras.length > 0" title="Extra cards issued by the Bank" entry="bank">
        <StackList :stacks="piles.extras" />
      </InspectSection>
    </AppDialog>
    <AppDialog title="Companies and factories" wide>
      <template #trigger>
        <button type="button" class="button">
          <GameIcon name="companies" />Companies
          <b><AnimatedNumber :value="deck.faceDown + deck.faceUp.length" /></b>
        </button>
      </template>
      <InspectSection title="Companies deck, from the top" entry="auction">
        <div v-if="deck.faceDown > 0" class="backs" role="img" :aria-label="`${deck.faceDown} face down`">
          <span v-for="place in deck.faceDown" :key="place">{{ place }}</span>
        </div>
        <CompanyList
          v-if="deck.faceUp.length > 0 || deck.faceDown === 0"
          :board
          :ids="deck.faceUp"
          :from="deck.faceDown + 1"
        />
      </InspectSection>
      <InspectSection title="Public" entry="going-public"
        ><CompanyList :board :ids="piles.publicCompanies"
      /></InspectSection>
      <InspectSection title="With a factory" entry="factories"
        ><CompanyList :board :ids="piles.factories"
      /></InspectSection>
    </AppDialog>
  </div>
</template>

<style scoped>
.piles {
  display: flex;
  flex: none;
  gap: 0.35rem;
}

.button {
  min-height: var(--target);
  padding: 0.1rem 0.5rem;
  font-size: var(--text-xs);
  white-space: nowrap;
}

.backs {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
}

.backs span {
  display: grid;
  place-items: center;
  width: 1.5rem;
  height: 2rem;
  border: 1px solid var(--line);
  border-radius: 0.3rem;
  background: var(--raised);
  color: var(--dim);
  font-size: var(--text-xs);
}
</style>
