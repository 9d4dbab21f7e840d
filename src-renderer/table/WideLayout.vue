<script setup lang="ts">
import { computed } from 'vue'
import type { Sheet } from '../../src-main/engine/sheet.ts'
import type { Skin } from '../games/skin.ts'
import { useTableStore } from '../stores/table.ts'
import GuideNote from './GuideNote.vue'
import HandArea from './HandArea.vue'
import OpenHand from './hot-seat/OpenHand.vue'
import EventSpotlight from './log/EventSpotlight.vue'
import HeadlinePanel from './log/HeadlinePanel.vue'
import LatestLines from './log/LatestLines.vue'
import RivalsRecap from './log/RivalsRecap.vue'
import StandingOrders from './StandingOrders.vue'

const { skin } = defineProps<{
  skin: Skin
  board: unknown
  upright?: boolean
  boardHoldsHeadlines?: boolean
  sheet?: Sheet['layout']
}>()
const table = useTableStore()
const tall = computed(() => skin.tallRules?.some((rule) => table.update.rules.includes(rule)))
</script>

<template>
  <main class="wide" :class="{ upright, tall, roomy: skin.hasSheets, 'at-desk': sheet === 'desk' }">
    <GuideNote class="tip" />
    <div class="side">
      <div class="asking" :class="{ planning: sheet }">
        <slot name="panel" />
        <slot name="bar" />
      </div>
      <div class="rest scroller">
        <OpenHand class="recap" />
        <RivalsRecap />
        <StandingOrders />
        <div v-if="skin.Aside" class="aside scroller"><component :is="skin.Aside" :board /></div>
        <LatestLines v-if="boardHoldsHeadlines" own />
        <HeadlinePanel v-else class="history" brief><LatestLines class="under" /></HeadlinePanel>
      </div>
    </div>
    <section class="board" aria-label="Board" :style="{ '--foot': `${skin.footRems ?? 0.5}rem` }">
      <slot name="board" />
      <EventSpotlight />
    </section>
    <HandArea class="hand" :skin :board />
  </main>
</template>

<style scoped>
.wide {
  display: grid;
  grid-template:
    'tip side' auto
    'board side' minmax(0, 1fr)
    'hand side' clamp(8.5rem, 21.2cqh, 13rem)
    / minmax(0, 1fr) clamp(19.5rem, 10rem + 15cqw, 27rem);
  min-height: 0;
}

/* The grid alone sizes these, so a change inside one lays out no other. */
.board,
.hand,
.side {
  contain: size layout;
}

.board,
.hand {
  position: relative;
  container-type: size;
  isolation: isolate;
}

.tip {
  grid-area: tip;
  margin: 0.5rem;
}

/* Painted after the hand, so that nothing else is drawn into the see-through layers over the map. */
.board {
  /* Dice and cards play over the southern ocean, where nothing is chosen, clear of the headlines and the board's foot. */
  --spotlight-inset: 0.5rem 0.5rem var(--foot) max(40%, min(25rem, 50% + 1rem));
  --spotlight-place: end center;

  z-index: 1;
  grid-area: board;
}

.hand {
  grid-area: hand;
  border-top: 1px solid var(--line);
}

/* On top, in a layer of its own, it is the first to be searched for the pointer, and is drawn alone. */
.side {
  z-index: 2;
  display: flex;
  grid-area: side;
  flex-direction: column;
  min-height: 0;
  border-left: 1px solid var(--line);
  background: var(--panel);
  will-change: opacity;
}

/* Most decisions fit this height, so the primary button stays under the pointer from one to the next. */
.asking {
  display: flex;
  flex-direction: column;
  min-height: var(--panel-height, min(28.5rem, 64%));
}

.asking > :deep(:first-child) {
  flex: auto;
}

.rest {
  display: flex;
  flex: 1 0 2.6rem;
  flex-direction: column;
  padding-inline: 0.875rem;
}

.rest > * {
  flex: none;
  padding-block: 0.45rem;
  border-top: 1px solid var(--line);
}

.rest > .aside {
  flex: 0 1 auto;
  min-height: 4.5rem;
}

.aside:empty {
  display: none;
}

.rest > .history {
  flex: 1 0 6.25rem;
  padding-bottom: 0;
}

.under {
  margin-top: 0.5rem;
}

.rest:has(> .recap) {
  flex-basis: 5rem;
}

/* A sheet takes the height of the column. It is always wide enough for a desk, so the map never jumps. */
.wide:not(.upright).roomy {
  grid-template-columns: minmax(0, 1fr) clamp(20.5rem, 100cqw - 48rem, 35rem);
}

.asking.planning {
  flex: 1;
  min-height: 0;
}

.wide:not(.upright) .planning + .rest {
  flex: none;
  max-height: 2.6rem;
}

.wide:not(.upright) .planning + .rest:has(> .recap, > .history) {
  max-height: 13%;
}

.wide:not(.upright) .planning + .rest:has([aria-expanded='true']) {
  max-height: 35%;
}

/* A low board has no height to spare for the guide. */
@container table (height < 41rem) {
  .wide {
    grid-template-areas: 'board tip' 'board side' 'hand side';
  }

  .wide .tip {
    margin: 0;
    border-radius: 0;
  }

  .tip + .side {
    --panel-height: calc(100% - 2.6rem);
  }
}

/* Where both do not fit, what just happened comes first. */
@container table (height < 50rem) {
  .aside {
    order: 1;
  }
}
</style>

<style scoped src="./upright.css"></style>
