<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { LobbyPage } from '../../src-main/host/messages/lobby.ts'
import LaunchBar from '../screens/new-game/LaunchBar.vue'
import { useHostStore } from '../stores/host.ts'
import { singly } from '../ui/singly.ts'
import { readiness } from './seat-status.ts'

/** Deals the game that guests have gathered for, or a campaign's next. */
const { lobby } = defineProps<{ lobby: LobbyPage }>()
const router = useRouter()
const host = useHostStore()
const ready = computed(() => readiness(lobby))

const start = singly(async () => {
  const dealt = await host.ask(lobby.undealt ? 'lan.start' : 'campaigns.play', { id: lobby.id })
  if (dealt) await router.replace(`/table/${dealt.id}`)
})
</script>

<template>
  <LaunchBar>
    <p role="status" :class="ready.isAll ? 'good' : 'dim'">{{ ready.text }}</p>
    <button class="button large" :class="{ primary: ready.isAll }" @click="start">Start the game</button>
  </LaunchBar>
</template>

<style scoped>
p {
  flex: 1 1 10rem;
  overflow-wrap: anywhere;
}
</style>
