<script setup lang="ts">
import type { CardFace, DeckPanel } from '../../../src-main/games/global-resolution/present/board-types.ts'
import GameIcon from '../../ui/GameIcon.vue'
import RuleLink from '../../ui/RuleLink.vue'
import BoardPopover from './BoardPopover.vue'
import CardList from './CardList.vue'

defineProps<{ decks: DeckPanel[]; foreseen: CardFace[] }>()

/** The rest are one click away. */
const mostKinds = 5
</script>

<template>
  <div class="piles">
    <BoardPopover v-for="deck in decks" :key="deck.name" :title="`The ${deck.name} deck`">
      <template #trigger>
        <button type="button" class="pile" :class="{ sorted: deck.kinds }">
          <span v-if="deck.kinds" class="label">{{ deck.name }} deck: {{ deck.size }} left</span>
          <span v-else class="dim" :title="`${deck.name} deck`">
            <span class="visually-hidden">{{ deck.name }}</span> <GameIcon name="cards" /> {{ deck.size }}
            <span class="visually-hidden">cards in the deck</span>
          </span>
          <span v-if="deck.kinds" class="kinds">
            <span v-for="{ name, icon, left } in deck.kinds.slice(0, mostKinds)" :key="name" :title="name">
              <GameIcon :name="icon" class="dim" /> <b>{{ left }}</b>
              <span class="visually-hidden">{{ name }}</span>
            </span>
            <span class="dim"
              >{{ deck.kinds.slice(mostKinds).reduce((total, { left }) => total + left, 0) }} other</span
            >
          </span>
        </button>
      </template>
      <ul v-if="deck.kinds" class="all-kinds">
        <li v-for="{ name, icon, entry, left } in deck.kinds" :key="name">
          <RuleLink :entry><GameIcon :name="icon" /> {{ name }}</RuleLink>
          <b>{{ left }}</b>
          <span class="dim">{{ Math.round((100 * left) / Math.max(1, deck.size)) }}%</span>
        </li>
      </ul>
      <p class="summary dim">
        {{ deck.size }} in the deck, {{ deck.discards.length || 'none' }} discarded{{
          deck.discards.length > 1 ? ', latest first' : ''
        }}.
        <RuleLink class="all" :entry="deck.entry">See every {{ deck.name }} card</RuleLink>
      </p>
      <CardList v-if="deck.discards.length > 0" :cards="deck.discards" />
    </BoardPopover>
  </div>
  <ol v-if="foreseen.length > 0" class="foreseen" aria-label="The next Crises, top first">
    <li>
      <RuleLink class="label" entry="looking"><GameIcon name="look" /> Next</RuleLink>
    </li>
    <li v-for="card in foreseen" :key="card.entry">
      <RuleLink class="card" :entry="card.entry" :title="`${card.name}: ${card.lines.join(', ')}`">
        <GameIcon :name="card.icon" /><span class="truncate">{{ card.name }}</span>
      </RuleLink>
    </li>
  </ol>
</template>

<style scoped>
.piles {
  display: flex;
  gap: 0.6rem;
  align-items: start;
  justify-content: space-between;
  font-size: var(--text-sm);
}

.pile {
  position: relative;
  min-height: var(--target);
  border-radius: var(--radius-sm);
  white-space: nowrap;
}

.pile:hover > :first-child {
  color: var(--text);
}

.sorted > .label {
  line-height: 1.5rem;
}

.kinds {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.55rem;
}

.all-kinds {
  margin-bottom: 0.5rem;
  padding-inline: 0.25rem;
  font-size: var(--text-sm);
}

.all-kinds li {
  display: grid;
  grid-template-columns: 1fr auto 2.5rem;
  min-height: var(--target);
  text-align: right;
  line-height: 1.5rem;
}

.all-kinds button {
  text-align: left;
}

.summary {
  padding: 0 0.25rem 0.4rem;
  font-size: var(--text-sm);
}

.all {
  color: var(--text);
  text-decoration: underline;
}

.foreseen {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
  margin-top: 0.35rem;
}

.foreseen li,
.foreseen li > * {
  display: flex;
  gap: 0.25rem;
  align-items: center;
  min-width: 0;
  min-height: var(--target);
}

.card {
  padding: 0 0.35rem;
  border: 1px dashed var(--dim);
  border-radius: 0.375rem;
  font-size: var(--text-xs);
}
</style>
