<script setup lang="ts">
import { shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import type { Briefing } from '../../src-main/host/messages/scenarios.ts'
import { useCatalogStore } from '../stores/catalog.ts'
import { useHostStore, whenConnected } from '../stores/host.ts'
import DeadEnd from '../ui/DeadEnd.vue'
import { singly } from '../ui/singly.ts'
import ImportButton from './saves/ImportButton.vue'
import BriefingSheet from './scenarios/BriefingSheet.vue'
import ScreenFrame from './ScreenFrame.vue'

const props = defineProps<{ id: string }>()
const router = useRouter()
const host = useHostStore()
const catalog = useCatalogStore()
/** Null once the host has said that it does not know the file. */
const briefing = shallowRef<Briefing | null>()

whenConnected(
  async () => {
    const reply = await host.request('scenarios.brief', { id: props.id })
    if (host.status === 'up') briefing.value = reply.ok ? reply.value : null
  },
  () => props.id,
)

const begin = singly(async () => {
  const game = await host.ask('scenarios.start', { id: props.id })
  if (game) await router.push(`/table/${game.id}`)
})
</script>

<template>
  <ScreenFrame
    v-if="briefing"
    :eyebrow="`${catalog.game(briefing.game)?.name} · Your own scenario`"
    :title="briefing.name"
    :width="34"
  >
    <template #actions><ImportButton>Open a scenario</ImportButton></template>
    <BriefingSheet :briefing figures />
    <button class="button large primary" @click="begin()">Begin</button>
  </ScreenFrame>
  <DeadEnd v-else-if="briefing === null" title="Open the scenario’s file again">
    A game that you began from it is in Saved games.
    <template #remedy><ImportButton class="primary">Open a scenario</ImportButton></template>
  </DeadEnd>
</template>
