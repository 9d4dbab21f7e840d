<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { useCatalogStore } from '../stores/catalog.ts'
import { useHostStore } from '../stores/host.ts'
import { useOwnScenariosStore } from '../stores/own-scenarios.ts'
import DeadEnd from '../ui/DeadEnd.vue'
import { singly } from '../ui/singly.ts'
import BriefingSheet from './scenarios/BriefingSheet.vue'
import OwnScenarioButton from './scenarios/OwnScenarioButton.vue'
import ScreenFrame from './ScreenFrame.vue'

const props = defineProps<{ number: string }>()
const router = useRouter()
const host = useHostStore()
const catalog = useCatalogStore()
const own = useOwnScenariosStore()
const file = computed(() => own.opened[Number(props.number)])

const begin = singly(async (base64: string) => {
  const game = await host.ask('scenarios.startOwn', { base64 })
  if (game) await router.push(`/table/${game.id}`)
})
</script>

<template>
  <ScreenFrame
    v-if="file"
    :eyebrow="`${catalog.game(file.briefing.game)?.name} · Your own scenario`"
    :title="file.briefing.name"
    :width="34"
  >
    <template #actions><OwnScenarioButton /></template>
    <BriefingSheet :briefing="file.briefing" figures />
    <button class="button large primary" @click="begin(file.base64)">Begin</button>
  </ScreenFrame>
  <DeadEnd v-else title="Open the scenario’s file again">
    A game that you began from it is in Saved games.
    <template #remedy><OwnScenarioButton class="primary" /></template>
  </DeadEnd>
</template>
