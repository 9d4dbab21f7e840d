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
import CourseSketch from '../../table/CourseSketch.vue'
import PlayingCard from '../../table/PlayingCard.vue'
import BoardPopover from './BoardPopover.vue'

const { board, rival } = defineProps<{ board: Board; rival?: boolean }>()

const sheet = useSheetStore()
const targets = useSheetTargets()
const rows = computed(() => [rival ? null : board.shown, board.hand].filter((row) => row !== null))
const chartTitle = 'Prestige by turn'

/** The few wordy cards are wider, so that they fit a low strip. */
function breadthOf({ lines }: CardFace): number {
  return lines.join('').length > 36 ? 1.4 : 1
}

function breadthOfRow({ cards }: CardRow): number {
  return cards.reduce((total, card) => total + breadthOf(card), 0)
}

const breadthOfAll = computed(() => rows.value.reduce((total, row) => total + breadthOfRow(row), 0))
</script>

<template>
  <div class="hand-strip" :style="{ '--all-cards': breadthOfAll }">
    <div v-if="rows.length > 0" class="rows">
      <section
        v-for="row in rows"
        :key="row === board.hand ? 'hand' : 'shown'"
        :style="{ '--cards': breadthOfRow(row) }"
      >
        <h2 class="label truncate">
          {{ rival ? 'Hand' : row.title
          }}<span v-if="sheet.shown && row.cards.length > 0" class="note">{{ sheet.shown.handNote }}</span>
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
            <PlayingCard
              :title="card.name"
              :icon="card.icon"
              :entry="card.entry"
              :target="card.target"
              :shortcut="sheet.shown?.layout === 'list' ? numberKey(index, row.cards.length) : undefined"
            >
              <p v-for="line in card.lines" :key="line">{{ line }}</p>
            </PlayingCard>
          </li>
        </ul>
      </section>
    </div>
    <section v-if="!rival" class="course">
      <div class="chart">
        <h2 class="label">{{ chartTitle }}</h2>
        <CourseChart :label="chartTitle" />
      </div>
      <BoardPopover :title="chartTitle">
        <template #trigger>
          <CourseSketch class="folded" caption="By turn" :aria-label="chartTitle" :title="chartTitle" />
        </template>
        <div class="unfolded"><CourseChart :label="chartTitle" /></div>
      </BoardPopover>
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
  min-width: max(7rem, var(--cards) * 5.35rem + var(--gaps));
  margin-right: 0.6rem;
}

h2 {
  flex: none;
}

.note {
  margin-left: 0.6rem;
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
}

.empty {
  display: grid;
  flex: 1;
  place-items: center;
  border: 1px dashed var(--line);
  border-radius: var(--radius);
}

/* The cards narrow as far as they can before the chart gives way. */
.course {
  container: course / inline-size;
  flex: 1 0 clamp(3.25rem, 100% - 2.25rem - var(--all-cards) * 5.75rem, 14rem);
}

.course:first-child {
  margin-left: 0.75rem;
}

.chart {
  display: grid;
  flex: 1;
  grid-template-rows: auto minmax(0, 1fr);
  gap: 0.25rem;
}

.course .folded {
  display: none;
}

.unfolded {
  height: 13rem;
}

/* A low strip must leave room for a scroll bar. */
@container (height < 9.25rem) {
  section {
    padding-block: 0.2rem 0.15rem;
  }
}

/* A full hand leaves the chart no room, so it folds into a button. */
@container course (width < 13rem) {
  .chart {
    display: none;
  }

  .course .folded {
    display: block;
    flex: 1;
  }
}
</style>
