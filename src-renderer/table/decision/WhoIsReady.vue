<script setup lang="ts">
import { Check, Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import { useTableStore } from '../../stores/table.ts'
import PlayerMark from '../../ui/PlayerMark.vue'

const { update } = useTableStore()

/** Only while several people can plan at once. Each keeps their place in the line as they become ready. */
const people = computed(() => {
  const seats = [...update.waitingFor, ...update.ready].sort((one, other) => one - other)
  if (seats.length < 2) return []
  return seats.map((seat) => {
    const state = update.ready.includes(seat) ? 'ready' : seat === update.toAct ? 'waited for' : 'planning'
    return { seat, state, name: seat === update.viewer ? 'You' : update.seats[seat]?.name }
  })
})
</script>

<template>
  <ul v-if="people.length > 0" aria-label="Who is ready">
    <li
      v-for="{ seat, state, name } in people"
      :key="seat"
      :class="{ awaited: state === 'waited for', dim: state === 'planning' }"
      :title="`${name}: ${state}`"
    >
      <PlayerMark :seat aria-hidden="true" />
      <span :class="people.length > 4 ? 'visually-hidden' : 'truncate'">{{ name }}</span>
      <span class="visually-hidden">: {{ state }}</span>
      <Check v-if="state === 'ready'" class="good" /><Ellipsis v-else />
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  gap: 0.7rem;
  margin-bottom: 0.35rem;
}

li {
  display: flex;
  gap: 0.25rem;
  align-items: center;
  min-width: 0;
}

.awaited {
  color: var(--attention);
  font-weight: 650;
}
</style>
