<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import type { SeatCard } from '../../src-main/host/messages/table.ts'
import PlayerMark from './PlayerMark.vue'

/** Players in a line, in the order given, each with a figure. */
defineProps<{
  seats: Pick<SeatCard, 'name' | 'colour'>[]
  scores: { seat: number; figure: string; won: boolean }[]
}>()
</script>

<template>
  <ul class="scores">
    <li v-for="{ seat, figure, won } in scores" :key="seat" :class="{ won }">
      <PlayerMark :seat :seats aria-hidden="true" />
      <span class="name dim">{{ seats[seat]?.name }}</span>
      <b>{{ figure }}</b>
      <Trophy v-if="won" role="img" aria-label="Winner" />
    </li>
  </ul>
</template>

<style scoped>
.scores {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem 1rem;
}

li {
  display: flex;
  gap: 0.35rem;
  align-items: center;
}

.name {
  overflow-wrap: anywhere;
}

b {
  font-weight: 600;
}

.won {
  color: var(--attention);
}
</style>
