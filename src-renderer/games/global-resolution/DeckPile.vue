<script setup lang="ts">
import type { DeckPanel } from '../../../src-main/games/global-resolution/present/board-types.ts'
import AnimatedNumber from '../../ui/AnimatedNumber.vue'
import RuleLink from '../../ui/RuleLink.vue'
import BoardPopover from './BoardPopover.vue'
import CardList from './CardList.vue'

defineProps<{ deck: DeckPanel }>()
</script>

<template>
  <BoardPopover :title="`${deck.name} discards, latest first`">
    <template #trigger>
      <button type="button" class="deck" :title="`See the ${deck.name} discards`">
        <AnimatedNumber class="size serif" :value="deck.size" />
        <span class="dim">{{ deck.name }}</span>
        <span class="visually-hidden">cards in the deck, {{ deck.discards.length }} discarded</span>
      </button>
    </template>
    <p class="summary dim">
      {{ deck.size }} in the deck, {{ deck.discards.length || 'none' }} discarded.
      <RuleLink class="all" :entry="deck.entry">See every {{ deck.name }} card</RuleLink>
    </p>
    <CardList v-if="deck.discards.length > 0" :cards="deck.discards" />
  </BoardPopover>
</template>

<style scoped>
.deck {
  position: relative;
  display: grid;
  place-content: center;
  min-width: 4.25rem;
  height: 3.6rem;
  padding: 0 0.35rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-sm);
  background: var(--raised);
  box-shadow:
    3px 3px 0 -1px var(--panel),
    3px 3px 0 0 var(--line);
  font-size: var(--text-xs);
  text-align: center;
}

.deck:hover {
  border-color: var(--dim);
}

.size {
  font-size: 1.2rem;
  line-height: 1.15;
}

.summary {
  padding: 0 0.25rem 0.4rem;
  font-size: var(--text-sm);
}

.all {
  color: var(--text);
  text-decoration: underline;
}
</style>
