<script setup lang="ts">
import { onUnmounted, ref } from 'vue'
import { useRoute } from 'vue-router'
import { useHostStore, whenConnected } from '../stores/host.ts'
import { useReplayStore } from '../stores/replay.ts'
import TableFrame from '../table/TableFrame.vue'
import { countIn } from './query.ts'
import AllHands from './replay/AllHands.vue'
import ReplayBar from './replay/ReplayBar.vue'
import ReplayMenu from './replay/ReplayMenu.vue'
import ReplayPanel from './replay/ReplayPanel.vue'
import RulesDialog from './rules/RulesDialog.vue'
import CannotOpen from './saves/CannotOpen.vue'

const props = defineProps<{ id: string }>()
const route = useRoute()
const host = useHostStore()
const replay = useReplayStore()
const failure = ref<string | null>(null)

/** After a lost connection it stays where it was. */
async function open(): Promise<void> {
  const linked = { frame: countIn(route, 'frame'), viewer: countIn(route, 'seat') }
  const reason = await replay.open(props.id, replay.shown?.table.id === props.id ? replay.place : linked)
  if (host.status === 'up') failure.value = reason
}

whenConnected(open, () => props.id)
onUnmounted(replay.close)
</script>

<template>
  <CannotOpen v-if="failure" :id :reason="failure" @repaired="open" />
  <TableFrame v-else-if="replay.shown" class="replaying" first-tab="Board">
    <template #tools><ReplayMenu :id /></template>
    <template #panel><ReplayPanel /></template>
    <template #bar><ReplayBar /></template>
    <template v-if="replay.showsAllHands && replay.shown.boards" #board>
      <AllHands :boards="replay.shown.boards" />
    </template>
    <RulesDialog />
  </TableFrame>
</template>

<style scoped>
/* The panel keeps one height here, and the log takes the rest. */
.replaying {
  --panel-height: 0;
}
</style>
