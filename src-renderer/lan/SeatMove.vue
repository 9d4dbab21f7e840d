<script setup lang="ts">
import { computed } from 'vue'
import type { LobbyGuest, LobbyPlayer } from '../../src-main/host/messages/lobby.ts'
import { useHostStore } from '../stores/host.ts'

const { guests, index, player } = defineProps<{ guests: LobbyGuest[]; index: number; player: LobbyPlayer }>()
const host = useHostStore()
const holder = computed(() => (player.place === 'desktop' ? 'desktop' : (player.guest ?? 'free')))

/** Takes effect on a button, because a seat shows its hand to whoever gets it. */
function move({ currentTarget }: SubmitEvent): void {
  const to = new FormData(currentTarget as HTMLFormElement).get('holder') as string
  if (to === 'desktop') void host.ask('lan.toDesktop', { player: index })
  else void host.ask('lan.assign', { player: index, guest: to === 'free' ? null : to })
}
</script>

<template>
  <form :key="holder" @submit.prevent="move">
    <select class="input" name="holder" aria-label="Played by">
      <option value="desktop" :selected="holder === 'desktop'">This desktop</option>
      <option value="free" :selected="holder === 'free'">Free for any guest</option>
      <option v-for="{ id, name, here } in guests" :key="id" :value="id" :selected="holder === id">
        {{ name }}{{ here ? '' : ' (away)' }}
      </option>
    </select>
    <button class="button">Move seat</button>
  </form>
</template>

<style scoped>
form {
  display: flex;
  gap: 0.6rem;
  align-items: center;
}

select {
  width: 11rem;
}
</style>
