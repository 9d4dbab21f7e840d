<script setup lang="ts">
import { computed } from 'vue'
import { useHostStore } from '../../stores/host.ts'
import { useTableStore } from '../../stores/table.ts'
import { listed } from '../../ui/words.ts'

/** Play goes on while the table makes up its mind. */
const host = useHostStore()
const { update } = useTableStore()
const named = (seats: number[]) => listed(seats.map((seat) => update.seats[seat]?.name ?? ''))

const proposal = computed(() => {
  const { stop } = update.waysOut
  if (!stop?.agreed.length) return null
  const isAsked = stop.yetToAgree.some((seat) => update.held.includes(seat))
  const text = isAsked
    ? `${named(stop.agreed)} would like to stop ${stop.terms}.`
    : `Waiting for ${named(stop.yetToAgree)} to agree to stop.`
  return { isAsked, text }
})
</script>

<template>
  <div aria-live="polite">
    <div v-if="proposal" class="proposal" role="group" aria-label="Stop early">
      <p>{{ proposal.text }}</p>
      <button v-if="proposal.isAsked" class="button" @click="host.ask('table.stop', { agree: true })">
        Agree
      </button>
      <button class="button" @click="host.ask('table.stop', { agree: false })">Play on</button>
    </div>
  </div>
</template>

<style scoped>
.proposal {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  margin-bottom: 0.35rem;
}

p {
  flex: 1;
  color: var(--attention);
}

button {
  flex: none;
}
</style>
