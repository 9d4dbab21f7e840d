<script setup lang="ts">
import { computed, watch } from 'vue'
import { RouterView, useRoute, useRouter } from 'vue-router'
import { useCatalogStore } from '../stores/catalog.ts'
import { useGuestCall } from './guest-call.ts'
import GuestLobby from './GuestLobby.vue'
import JoinForm from './JoinForm.vue'
import { useLanStore } from './store.ts'

/** All that a guest has: the way in, the lobby, and the one game that is open to them. */
const route = useRoute()
const router = useRouter()
const catalog = useCatalogStore()
const lan = useLanStore()
useGuestCall()
const tablePath = computed(() => lan.lobby?.slot && `/table/${lan.lobby.slot}`)
const isAtTable = computed(() => tablePath.value && route.path.startsWith(tablePath.value))

const hasFreeSeat = computed(() => lan.lobby?.players.some(({ place, guest }) => place === 'lan' && !guest))

// Players go on to a new game, and so do spectators, but nobody is led past a free seat that they may want.
watch(
  [tablePath, () => lan.places.length],
  async ([path, places], [before]) => {
    if (!path || isAtTable.value || !lan.lobby?.isInPlay) return
    const isNewGame = path !== before
    const wasWatching = isNewGame && route.path.startsWith('/table/')
    const goesOn = places > 0 ? isNewGame || !hasFreeSeat.value : wasWatching && !hasFreeSeat.value
    if (goesOn) await router.replace(path)
  },
  { immediate: true },
)
</script>

<template>
  <JoinForm v-if="lan.standing === 'stranger'" />
  <template v-else-if="catalog.games.length > 0">
    <RouterView v-if="isAtTable" />
    <GuestLobby v-else />
  </template>
</template>
