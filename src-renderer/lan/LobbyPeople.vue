<script setup lang="ts">
import type { LobbyPage } from '../../src-main/host/messages/lobby.ts'
import { useHostStore } from '../stores/host.ts'
import LobbySeat from './LobbySeat.vue'
import { useLanStore } from './store.ts'

const props = defineProps<{ lobby: LobbyPage }>()
const host = useHostStore()
const lan = useLanStore()
const isSeated = (id: string) => props.lobby.players.some(({ guest }) => guest === id)
</script>

<template>
  <section aria-labelledby="lobby-seats">
    <h2 id="lobby-seats" class="label">Seats</h2>
    <LobbySeat v-for="(player, index) in lobby.players" :key="index" :lobby :index :player />
  </section>
  <section aria-labelledby="lobby-guests" aria-live="polite">
    <h2 id="lobby-guests" class="label">Guests</h2>
    <p v-if="lobby.guests.length === 0" class="dim">Nobody has joined yet.</p>
    <ul v-else>
      <li v-for="{ id, name, here } in lobby.guests" :key="id" class="panel">
        <b>{{ name }}</b>
        <span class="dim">{{ here ? (isSeated(id) ? 'playing' : 'watching') : 'away' }}</span>
        <button
          v-if="lan.isOwner"
          class="button"
          :aria-label="`Remove ${name}`"
          @click="host.ask('lan.remove', { guest: id })"
        >
          Remove
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 0.4rem;
}

ul,
li {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
  align-items: center;
}

li {
  gap: 0.6rem;
  padding: 0.4rem 0.75rem;
  overflow-wrap: anywhere;
}
</style>
