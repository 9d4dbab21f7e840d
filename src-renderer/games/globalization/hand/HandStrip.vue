<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type { Board } from '../../../../src-main/games/globalization/present/types.ts'
import CourseChart from '../../../table/CourseChart.vue'
import BookLines from '../BookLines.vue'
import MoneyFigure from '../MoneyFigure.vue'
import OwnCards from './OwnCards.vue'
import OwnCompanies from './OwnCompanies.vue'

const { board } = defineProps<{ board: Board }>()

/** In rems, with the gap after each. */
const WIDTH = { card: 6.95, chip: 8.25, capital: 6.2, margins: 2 }
/** A full card needs this much of the shelf's height, in rems. */
const CARD_HEIGHT = 9.25

const { width, height } = useElementSize(useTemplateRef<HTMLElement>('shelf'))
const { height: rem } = useElementSize(useTemplateRef<HTMLElement>('ruler'))

const player = computed(() => board.players.find(({ seat }) => seat === board.own?.seat))
const companies = computed(() => player.value?.companies.flatMap((id) => board.companies[id] ?? []) ?? [])
const rows = computed(() => (height.value > 10.5 * rem.value || companies.value.length > 6 ? 4 : 3))

/** Cards fold into chips when they would not fit: the companies first, since the map shows them too. */
const dense = computed(() => {
  const kinds = board.own?.hand.filter(({ capital }) => !capital).length ?? 0
  const room = width.value / rem.value - WIDTH.capital - WIDTH.margins
  const owned = companies.value.length
  if (height.value < CARD_HEIGHT * rem.value) return { companies: true, hand: true }
  if ((owned + kinds) * WIDTH.card <= room) return { companies: false, hand: false }
  return { companies: true, hand: Math.ceil(owned / rows.value) * WIDTH.chip + kinds * WIDTH.card > room }
})
</script>

<template>
  <div class="hand-strip">
    <span ref="ruler" class="ruler" />
    <div v-if="board.own && player" class="layout" :style="{ '--rows': rows }">
      <div ref="shelf" class="shelf">
        <section class="companies">
          <h2 class="label">Your companies</h2>
          <OwnCompanies class="content" :companies :dense="dense.companies" />
        </section>
        <section>
          <h2 class="label">Your hand · <MoneyFigure :value="board.own.cash" /></h2>
          <OwnCards class="content" :hand="board.own.hand" :dense="dense.hand" />
        </section>
      </div>
      <section class="books">
        <h2 class="label">Your books</h2>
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
  --card-column: 6.5rem;
  --chip-column: 8rem;
  --card-head: clamp(1.75rem, 24cqh, 2.875rem);

  height: 100%;
}

.ruler {
  position: absolute;
  width: 1px;
  height: 1rem;
}

.layout,
.shelf {
  display: flex;
  height: 100%;
}

.shelf {
  flex: 1;
  min-width: 0;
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

.books {
  min-width: 14.5rem;
  padding-right: 0.75rem;
}

.course {
  height: 100%;
}

@container (width < 50rem) {
  .books {
    min-width: 0;
    padding-left: 0.5rem;
  }

  .books .content {
    font-size: var(--text-xs);
  }
}

/* A phone scrolls the whole strip sideways, with the hand first. */
@container (width < 36rem) {
  .layout {
    overflow: auto hidden;
  }

  .shelf {
    flex: none;
    flex-direction: row-reverse;
    overflow: visible;
  }
}
</style>
