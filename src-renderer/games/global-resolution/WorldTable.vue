<script setup lang="ts">
import type { Board } from '../../../src-main/games/global-resolution/present/board-types.ts'
import GameIcon from '../../ui/GameIcon.vue'
import RuleLink from '../../ui/RuleLink.vue'
import DeckPile from './DeckPile.vue'
import GlobalCards from './GlobalCards.vue'

defineProps<{ board: Board }>()
</script>

<template>
  <div class="world-table">
    <div class="headings">
      <h2 class="label"><RuleLink entry="global-cards">On the world’s table</RuleLink></h2>
      <div v-if="board.foreseen.length > 0" class="foreseen">
        <RuleLink class="label" entry="looking"><GameIcon name="look" /> Next crises</RuleLink>
        <ol aria-label="The next Crises, top first">
          <li v-for="card in board.foreseen" :key="card.entry">
            <RuleLink :entry="card.entry" :title="`${card.name}: ${card.lines.join(', ')}`">
              <GameIcon :name="card.icon" /><span class="truncate">{{ card.name }}</span>
            </RuleLink>
          </li>
        </ol>
      </div>
    </div>
    <GlobalCards :cards="board.globals" />
    <div class="decks">
      <DeckPile v-for="deck in board.decks" :key="deck.name" :deck />
    </div>
  </div>
</template>

<style scoped>
.world-table {
  position: relative;
  display: grid;
  gap: 0.25rem 0.75rem;
  padding: 0.35rem 0.75rem 0.7rem 0.625rem;
}

.headings,
.foreseen,
.foreseen ol {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
  align-items: center;
  min-width: 0;
}

.headings {
  flex-wrap: wrap-reverse;
  justify-content: space-between;
  min-height: 1.5rem;
  column-gap: 1rem;
}

.label {
  flex: none;
}

.foreseen li {
  display: flex;
  min-width: 1.5rem;
}

.foreseen li > * {
  display: flex;
  gap: 0.25rem;
  align-items: center;
  min-width: 0;
  min-height: 1.5rem;
  padding: 0 0.35rem;
  border: 1px dashed var(--dim);
  border-radius: 0.375rem;
  background: var(--panel);
  font-size: var(--text-xs);
}

.decks {
  display: flex;
  gap: 0.75rem;
  align-items: end;
  margin-top: 0.4rem;
}

@container board (width >= 35rem) {
  .world-table {
    grid-template-columns: minmax(0, 1fr) auto;
  }

  .headings {
    grid-column: span 2;
  }

  .headings,
  .foreseen,
  .foreseen ol {
    flex-wrap: nowrap;
  }

  .decks {
    margin: 0;
  }
}

/* A low board gives the heading's line to the map. */
@container board (width >= 35rem) and (height < 30rem) {
  .headings:not(:has(> .foreseen)) {
    display: none;
  }
}
</style>
