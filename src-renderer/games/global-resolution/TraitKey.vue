<script setup lang="ts">
import type { TraitGauge } from '../../../src-main/games/global-resolution/present/board-types.ts'
import GameIcon from '../../ui/GameIcon.vue'
import RuleLink from '../../ui/RuleLink.vue'
import { traitHues } from './trait-hues.ts'

defineProps<{ traits: Pick<TraitGauge, 'id' | 'entry' | 'short'>[] }>()
</script>

<template>
  <ul class="trait-key dim" aria-label="Key to the traits">
    <li v-for="{ id, entry, short } in traits" :key="id">
      <RuleLink :entry><GameIcon :name="id" :style="{ color: traitHues[id] }" /> {{ short }}</RuleLink>
    </li>
    <li class="marks">
      <RuleLink entry="traits">▲ high ▼ low <span class="boxed">lowest</span></RuleLink>
    </li>
  </ul>
</template>

<style scoped>
.trait-key {
  position: absolute;
  top: 0.4rem;
  left: 0.625rem;
  display: none;
  grid-template-columns: auto 1fr;
  gap: 0 0.35rem;
  font-size: 0.625rem;
  white-space: nowrap;
}

li > * {
  min-height: 1.5rem;
}

.marks {
  grid-column: span 2;
  word-spacing: 0.1rem;
}

.boxed {
  padding: 0.1rem 0.25rem;
  border: 1px solid rgb(255 255 255 / 22%);
  border-radius: 0.25rem;
}

@container board (width >= 54rem) {
  .trait-key {
    display: grid;
  }
}
</style>
