<script setup lang="ts">
import { computed } from 'vue'
import type { SeatCard } from '../../src-main/host/messages/table.ts'
import { useTableStore } from '../stores/table.ts'
import { initialsOf } from './initials.ts'

/** The disc is sized by the text around it. `seats` is needed only away from the table. */
const props = defineProps<{ seat: number; seats?: Pick<SeatCard, 'name' | 'colour'>[] }>()
const table = useTableStore()
const players = computed(() => props.seats ?? table.update.seats)
const player = computed(() => players.value[props.seat])
const initial = computed(() => initialsOf(players.value)[props.seat])
</script>

<template>
  <span
    class="player-mark"
    role="img"
    :aria-label="player?.name"
    :title="player?.name"
    :data-initial="initial"
    :style="{ background: player?.colour }"
  />
</template>

<style>
:where(.player-mark) {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 1.4em;
  height: 1.4em;
  border-radius: 50%;
  color: var(--ground);
  vertical-align: middle;
}

.player-mark::before {
  content: attr(data-initial);
  font: 800 0.82em / 1 var(--sans);
}
</style>
