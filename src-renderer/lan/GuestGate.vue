<script setup lang="ts">
import { computed, watch } from 'vue'
import { RouterView, useRoute, useRouter } from 'vue-router'
import { useCatalogStore } from '../stores/catalog.ts'
import { useSettingsStore } from '../stores/settings.ts'
import { playCue } from '../ui/sound.ts'
import GuestLobby from './GuestLobby.vue'
import JoinForm from './JoinForm.vue'
import { useLanStore } from './store.ts'

/** All that a guest has: the way in, the lobby, and the one game that is open to them. */
const route = useRoute()
const router = useRouter()
const catalog = useCatalogStore()
const lan = useLanStore()
const settings = useSettingsStore()
const tablePath = computed(() => lan.lobby?.slot && `/table/${lan.lobby.slot}`)
const isAtTable = computed(() => tablePath.value && route.path.startsWith(tablePath.value))

/** A guest with a seat is shown to the table, unless there is another free seat that they may want too. */
const isSettled = computed(
  () => lan.places.length > 0 && lan.lobby?.players.every(({ place, guest }) => place !== 'lan' || guest),
)

watch(
  [tablePath, () => lan.places.length],
  async ([path], [before]) => {
    if (!path || isAtTable.value || !lan.lobby?.isInPlay) return
    const followsTheOthers = path !== before && (lan.places.length > 0 || route.path.startsWith('/table/'))
    if (isSettled.value || followsTheOthers) await router.replace(path)
  },
  { immediate: true },
)

watch(
  () => lan.isPicking,
  (isPicking) => {
    if (isPicking && settings.current?.sound) playCue('yourMove')
  },
)
</script>

<template>
  <JoinForm v-if="lan.standing === 'stranger'" />
  <template v-else-if="catalog.games.length > 0">
    <RouterView v-if="isAtTable" />
    <GuestLobby v-else />
  </template>
</template>
