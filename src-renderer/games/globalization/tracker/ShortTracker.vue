<script setup lang="ts">
import type { Board } from '../../../../src-main/games/globalization/present/types.ts'
import AppDialog from '../../../ui/AppDialog.vue'
import RuleLink from '../../../ui/RuleLink.vue'
import MoneyFigure from '../MoneyFigure.vue'
import FullTracker from './FullTracker.vue'
import TrackerLine from './TrackerLine.vue'

defineProps<{ board: Board }>()
</script>

<template>
  <section v-if="board.own">
    <div class="head">
      <h2 class="label">
        <RuleLink entry="combinations">Power Combinations</RuleLink> ·
        <MoneyFigure :value="board.own.combinations" />
      </h2>
      <AppDialog title="Your Power Combinations" wide>
        <template #trigger><button type="button" class="all dim">Show all</button></template>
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
  min-height: 1.5rem;
  font-size: var(--text-xs);
}

.all:hover {
  color: var(--text);
}

/* On a low window the log needs the room, and the rest is one click away. */
@media (height < 50rem) and (width > 40rem) {
  li:nth-child(n + 4) {
    display: none;
  }
}
</style>
