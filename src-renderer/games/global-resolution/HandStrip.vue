<script setup lang="ts">
import { computed } from 'vue'
import type {
  Board,
  CardFace,
  CardRow,
} from '../../../src-main/games/global-resolution/present/board-types.ts'
import { useSheetStore } from '../../stores/sheet.ts'
import { numberKey } from '../../table/decision/drafting.ts'
import { useSheetTargets } from '../../table/sheet/targets.ts'
import CourseChart from '../../table/CourseChart.vue'
import HandCard from './HandCard.vue'

const { board, rival } = defineProps<{ board: Board; rival?: boolean }>()

const sheet = useSheetStore()
const targets = useSheetTargets()
const rows = computed(() => [rival ? null : board.shown, board.hand].filter((row) => row !== null))
/** With no hand to show, the strip charts the game. */
const chartTitle = 'Prestige by turn'

/** The few wordy cards are wider, so that they fit a low strip. */
function breadthOf({ lines }: CardFace): number {
  return lines.join('').length > 36 ? 1.4 : 1
}

function breadthOfRow({ cards }: CardRow): number {
  return cards.reduce((total, card) => total + breadthOf(card), 0)
}
</script>

<template>
  <div class="hand-strip">
    <div v-if="rows.length > 0" class="rows">
      <section
        v-for="row in rows"
        :key="row === board.hand ? 'hand' : 'shown'"
        :class="{ long: row.cards.length > 4 }"
        :style="{ '--cards': breadthOfRow(row) }"
      >
        <h2 class="label truncate">
          {{ rival ? 'Hand' : row.title
          }}<span v-if="sheet.shown && row.cards.length > 0" class="note">{{
            ` ${sheet.shown.handNote}`
          }}</span>
        </h2>
        <p v-if="row.cards.length === 0" class="empty dim">No cards</p>
        <ul v-else>
          <li
            v-for="(card, index) in row.cards"
            :key="card.entry"
            class="dealt"
            :style="{ flexGrow: breadthOf(card) }"
            v-bind="targets.dragging(card.target)"
          >
            <HandCard
              :card
              :shortcut="sheet.shown?.layout === 'list' ? numberKey(index, row.cards.length) : undefined"
            />
          </li>
        </ul>
      </section>
    </div>
    <section v-else-if="!rival" class="course">
      <h2 class="label">{{ chartTitle }}</h2>
      <CourseChart :label="chartTitle" />
    </section>
  </div>
</template>

<style scoped>
.hand-strip {
  display: flex;
  gap: 0.25rem;
  height: 100%;
  padding-right: 0.625rem;
}

.rows {
  display: flex;
  flex: 1;
  min-width: 0;
  padding-left: 0.75rem;
  overflow: auto hidden;
}

section {
  display: flex;
  flex-direction: column;
  gap: 0.45rem;
  padding-block: 0.55rem;
}

.rows section {
  --gaps: calc(0.4rem * (var(--cards) - 1));

  width: max(7rem, var(--cards) * 7rem + var(--gaps));
  min-width: max(7rem, var(--cards) * var(--narrowest, 5.35rem) + var(--gaps));
  margin-right: 0.6rem;
}

h2 {
  flex: none;
}

/* A short hand does not cut its heading short. */
.rows section:only-child h2 {
  width: max-content;
  max-width: max(100%, 100cqw - 1.5rem);
}

.note {
  margin-left: 0.4rem;
  font-weight: 400;
  letter-spacing: 0;
  text-transform: none;
}

ul {
  display: flex;
  flex: 1;
  gap: 0.4rem;
  min-height: 0;
}

li {
  --card-width: 100%;
  --card-head: clamp(1.25rem, 100cqh - 8rem, 2.875rem);

  display: flex;
  flex-basis: 0;

  /* `draggable` sets this too, and would restyle every card each time that it came and went. */
  user-select: none;
}

.empty {
  display: grid;
  flex: 1;
  place-items: center;
  border: 1px dashed var(--line);
  border-radius: var(--radius);
}

.course {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  margin-left: 0.75rem;
  overflow: clip;
}

/* On a phone a card cut by the edge shows that the hand goes on, and the marks stand in for the note. */
@container (width < 28rem) {
  .long {
    --narrowest: max(5.35rem, 100cqw / 3.6 - 0.4rem);
  }

  .note {
    display: none;
  }
}

/* A low strip must leave room for a scroll bar. */
@container (height < 9.25rem) {
  section {
    padding-block: 0.2rem 0.15rem;
  }
}
</style>
