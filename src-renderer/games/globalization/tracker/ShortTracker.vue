<script setup lang="ts">
import type { Board } from '../../../../src-main/games/globalization/present/board-types.ts'
import AppDialog from '../../../ui/AppDialog.vue'
import RuleLink from '../../../ui/RuleLink.vue'
import MoneyFigure from '../MoneyFigure.vue'
import FullTracker from './FullTracker.vue'
import TrackerLine from './TrackerLine.vue'

/** It stands in the side panel. A low window needs that room for the headlines, and shows the `strip` under the map instead. */
defineProps<{ board: Board; strip?: boolean }>()
</script>

<template>
  <section v-if="board.own" :class="strip ? 'strip' : 'side-tracker'">
    <div class="head">
      <h2 class="label">
        <RuleLink entry="combinations">Power Combinations</RuleLink> ·
        <MoneyFigure :value="board.own.combinations" />
      </h2>
      <AppDialog title="Your Power Combinations" wide>
        <template #trigger
          ><button type="button" class="all dim">
            {{ board.own.unlisted > 0 ? `${board.own.unlisted} more scoring` : 'Show all' }}
          </button></template
        >
        <FullTracker :board :rows="board.own.tracker" />
      </AppDialog>
    </div>
    <ul>
      <li v-for="row in board.own.highlights" :key="row.key"><TrackerLine :row brief /></li>
    </ul>
  </section>
</template>

<style scoped>
.head {
  display: flex;
  align-items: center;
  justify-content: space-between;
}

.all {
  min-height: var(--target);
  font-size: var(--text-xs);
}

.all:hover {
  color: var(--text);
}

.strip {
  display: none;
}

/* An upright screen has height to spare, and no pointer to show the whole of a line. */
@media (orientation: portrait) {
  .side-tracker :deep(.words) {
    padding-block: 0.15rem;
    line-height: 1.2;
    white-space: normal;
  }
}

@media (height < 60rem) and (width > 40rem) {
  :global(.aside:has(> .side-tracker)) {
    display: none;
  }

  .strip {
    display: flex;
    gap: 1.25rem;
    padding: 0 0.75rem 0.15rem;
  }

  .strip .head {
    flex: none;
    gap: 0.75rem;
  }

  /* The lines that do not fit wrap out of sight. */
  .strip ul {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    justify-content: end;
    column-gap: 1.25rem;
    height: 1.5rem;
    overflow: hidden;
  }

  .strip li {
    max-width: 100%;
  }
}
</style>
