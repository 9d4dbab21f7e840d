<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { NewGame } from '../../src-main/host/messages/inputs.ts'
import { useCatalogStore } from '../stores/catalog.ts'
import { useHostStore, whenConnected } from '../stores/host.ts'
import NewGameForm from './new-game/NewGameForm.vue'
import ScreenFrame from './ScreenFrame.vue'
import UnknownGame from './UnknownGame.vue'

const props = defineProps<{ game: string }>()
const host = useHostStore()
const catalog = useCatalogStore()
const info = computed(() => catalog.game(props.game))
const defaults = shallowRef<NewGame>()

whenConnected(
  async () => {
    if (info.value)
      defaults.value = (await host.ask('games.defaults', { game: props.game })) ?? defaults.value
  },
  () => props.game,
)
</script>

<template>
  <ScreenFrame v-if="info" eyebrow="New game" :title="info.name">
    <NewGameForm v-if="defaults?.game === game" :key="game" :info :defaults />
  </ScreenFrame>
  <UnknownGame v-else />
</template>
