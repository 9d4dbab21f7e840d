<script setup lang="ts">
import { ChartLine, House, Keyboard, Library, Map as MapIcon, Menu, Trophy } from '@lucide/vue'
import { computed, ref } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { useReplayStore } from '../../stores/replay.ts'
import KeysDialog from '../../table/KeysDialog.vue'
import AppMenu from '../../ui/AppMenu.vue'
import { keyList, useReplayKeys } from './keys.ts'

const { id } = defineProps<{ id: string }>()
const router = useRouter()
const replay = useReplayStore()
const showsKeys = ref(false)

useReplayKeys()

const items = computed(() => [
  ...(replay.info?.finished
    ? [{ label: 'Result', icon: Trophy, run: () => router.push(`/table/${id}/result`) }]
    : []),
  { label: 'Keys', icon: Keyboard, run: () => (showsKeys.value = true) },
  { label: 'Saved games', icon: Library, run: () => router.push('/saves') },
  { label: 'Home', icon: House, run: () => router.push('/') },
])
</script>

<template>
  <RouterLink v-if="replay.info?.finished" class="button" :to="`/review/${id}?seat=${replay.place.viewer}`">
    <ChartLine /><span class="word">Debrief</span>
  </RouterLink>
  <RouterLink v-else class="button" :to="`/table/${id}`"
    ><MapIcon /><span class="word">Back to the game</span></RouterLink
  >
  <AppMenu label="Menu" :items><Menu /></AppMenu>
  <KeysDialog v-model:open="showsKeys" :list="keyList" />
</template>
