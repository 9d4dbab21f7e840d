<script setup lang="ts">
import { computed, watch } from 'vue'
import { RouterView, useRoute, useRouter } from 'vue-router'
import { useCatalogStore } from '../stores/catalog.ts'
import { useGuestCall } from './guest-call.ts'
import GuestLobby from './GuestLobby.vue'
import JoinForm from './JoinForm.vue'
import { isFree } from './seat-status.ts'
import { useLanStore } from './store.ts'

/** All that a guest has: the way in, the lobby, and the one game that is open to them. */
const route = useRoute()
const router = useRouter()
const catalog = useCatalogStore()
const lan = useLanStore()
useGuestCall()
const tablePath = computed(() => lan.lobby?.slot && `/table/${lan.lobby.slot}`)
const isAtTable = computed(() => tablePath.value && route.path.startsWith(tablePath.value))

const hasFreeSeat = computed(() => lan.lobby?.players.some(isFree) ?? false)
/** The table that this page has been at. Whoever came back from it to the lobby is left there. */
let visited: typeof tablePath.value
watch(isAtTable, (isThere) => isThere && (visited = tablePath.value), { immediate: true })

// Players go to a game as it begins, and so do spectators, but nobody is led past a free seat that they may want.
watch(
  [tablePath, () => lan.places.length, hasFreeSeat, () => lan.lobby?.waitingFor.join()],
  async ([path, places, isOpen, waitingFor], [before, placesBefore, , waitingForBefore]) => {
    if (!path || isAtTable.value || !lan.lobby?.isInPlay) return
    const isNewGame = path !== before
    const hasBegun = path !== visited && (!isOpen || waitingFor !== waitingForBefore)
    const tookLastSeat = places > (placesBefore ?? 0) && !isOpen
    const wasWatching = isNewGame && (before === null || route.path.startsWith('/table/'))
    if (places > 0 ? isNewGame || hasBegun || tookLastSeat : wasWatching && !isOpen)
      await router.replace(path)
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
