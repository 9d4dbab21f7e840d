<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type { Board } from '../../../../src-main/games/globalization/present/board-types.ts'
import CourseChart from '../../../table/CourseChart.vue'
import { useRuler } from '../../../ui/ruler.ts'
import { steady } from '../../../ui/steady.ts'
import BookLines from '../BookLines.vue'
import MoneyFigure from '../MoneyFigure.vue'
import { fitShelf } from './fitting.ts'
import OwnCards from './OwnCards.vue'
import OwnCompanies from './OwnCompanies.vue'

const { board, rival } = defineProps<{ board: Board; rival?: boolean }>()

/** The width in rems that the shelf's padding takes, and the column of Capital cards. */
const MARGINS = 1.75
const CAPITAL = 6
/** Below this width in rems, the styles stack the sections and wrap their chips. */
const STACKED = 36

const { width, height } = useElementSize(useTemplateRef<HTMLElement>('strip'))
const { width: booksWidth } = useElementSize(useTemplateRef<HTMLElement>('books'), undefined, {
  box: 'border-box',
})
const rem = useRuler()

const booksTitle = computed(() => (rival ? 'Books' : 'Your books'))
const player = computed(() => board.players.find(({ seat }) => seat === board.own?.seat))
const companies = steady(() => player.value?.companies.flatMap((id) => board.companies[id] ?? []) ?? [])

const fit = steady(() => {
  const hand = board.own?.hand ?? []
  const cards = hand.filter(({ capital }) => !capital).length
  const reserved = MARGINS + (cards < hand.length || cards < 2 ? CAPITAL : 0)
  const shelf = {
    width: (width.value - booksWidth.value) / rem.value - reserved,
    height: height.value / rem.value,
  }
  const isStacked = width.value < STACKED * rem.value
  return fitShelf(isStacked ? { width: 0, height: 0 } : shelf, companies.value.length, cards)
})
</script>

<template>
  <div ref="strip" class="hand-strip">
    <span ref="ruler" class="ruler" />
    <div v-if="board.own && player" class="layout">
      <div class="shelf">
        <section class="companies">
          <h2 class="label">{{ rival ? 'Companies' : 'Your companies' }} · {{ companies.length }}</h2>
          <OwnCompanies class="content" :companies :fit="fit.companies" />
        </section>
        <section class="cards">
          <h2 class="label">{{ rival ? 'Hand' : 'Your hand' }} · <MoneyFigure :value="board.own.cash" /></h2>
          <OwnCards class="content" :hand="board.own.hand" :fit="fit.hand" />
        </section>
      </div>
      <section ref="books" class="books" :aria-label="booksTitle">
        <h2 class="label">{{ booksTitle }}</h2>
        <BookLines class="content" :lines="player.books" />
      </section>
    </div>
    <section v-else class="course">
      <h2 class="label">Net worth by round</h2>
      <CourseChart class="content" label="Net worth by round" />
    </section>
  </div>
</template>

<style scoped>
.hand-strip {
  --card-head: clamp(1.4rem, 100cqh - 8.4rem, 2.875rem);

  container: hand / inline-size;
  height: 100%;
}

.layout,
.shelf {
  display: flex;
  height: 100%;
}

.shelf {
  flex: 1;
  min-width: 0;
}

.shelf section {
  overflow: auto hidden;
}

section {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 0.4rem;
  padding: 0.55rem 0.25rem 0.6rem 0.75rem;
}

h2 {
  white-space: nowrap;
}

.content {
  flex: 1;
  min-height: 0;
}

/* Should even tokens not fit, the companies are the first to scroll, since the map shows them too. */
.companies {
  flex-shrink: 1;
  min-width: 9.75rem;
}

.cards {
  max-width: calc(100% - 9.75rem);
}

.books {
  gap: 0.2rem;
  min-width: 14.5rem;
  padding-right: 0.75rem;
  padding-bottom: 0;
}

/* Each line is a button, and keeps its full height before the heading does. */
@container (height < 9.25rem) {
  .books h2 {
    display: none;
  }
}

.course {
  height: 100%;
}

@container hand (36rem <= width < 50rem) {
  .books {
    min-width: 0;
    padding-left: 0.5rem;
  }

  .books .content {
    font-size: var(--text-xs);
  }
}

@container hand (width < 36rem) {
  .layout {
    display: block;
    overflow: hidden auto;
  }

  .shelf {
    flex-direction: column-reverse;
    height: auto;
  }

  section {
    padding-right: 0.75rem;
  }

  .cards {
    max-width: none;
  }

  .course {
    min-height: min(10rem, 100cqh);
  }
}
</style>
