<script setup lang="ts">
import { Flag, Handshake } from '@lucide/vue'
import { computed } from 'vue'
import { useHostStore } from '../../stores/host.ts'
import { useTableStore } from '../../stores/table.ts'

const emit = defineEmits<{ done: [] }>()
const host = useHostStore()
const { update } = useTableStore()
const isShared = computed(() => update.held.length > 1)
const stop = computed(() => update.waysOut.stop)
const asksOthers = computed(() => stop.value?.yetToAgree.some((seat) => !update.held.includes(seat)))

async function agree(): Promise<void> {
  emit('done')
  await host.ask('table.stop', { agree: true })
}

async function concede(seat: number): Promise<void> {
  emit('done')
  await host.ask('table.concede', { seat })
}
</script>

<template>
  <div class="ways">
    <section v-if="stop">
      <h3 class="serif">Stop {{ stop.terms }}</h3>
      <p class="dim">
        The scores then decide.
        <template v-if="stop.isAlone">Against bots alone, a game cut short is never a win.</template>
        <template v-else>Everyone who is still playing must agree.</template>
      </p>
      <button class="button large" @click="agree">
        <Handshake />{{
          asksOthers ? 'Ask the table to stop' : isShared ? 'We all agree to stop' : 'Stop the game'
        }}
      </button>
    </section>
    <section v-if="update.waysOut.mayConcede.length > 0">
      <h3 class="serif">Concede</h3>
      <p class="dim">The AI plays the seat on, and it ranks last. This cannot be taken back.</p>
      <button
        v-for="seat in update.waysOut.mayConcede"
        :key="seat"
        class="button large"
        @click="concede(seat)"
      >
        <Flag /><span class="truncate">{{
          isShared ? `${update.seats[seat]?.name} concedes` : 'I concede'
        }}</span>
      </button>
    </section>
  </div>
</template>

<style scoped>
.ways,
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;
}

section + section {
  margin-top: 0.5rem;
  padding-top: 0.9rem;
  border-top: 1px solid var(--line);
}

h3 {
  font-size: var(--text-lg);
}
</style>
