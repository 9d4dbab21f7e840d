<script setup lang="ts">
import { onUnmounted, ref, shallowRef } from 'vue'
import { useRoute } from 'vue-router'
import type { Judgement } from '../../src-main/host/messages/debrief.ts'
import { useDraftStore } from '../stores/draft.ts'
import { useHostStore, whenConnected } from '../stores/host.ts'
import { useTableStore } from '../stores/table.ts'
import DecisionBar from '../table/decision/DecisionBar.vue'
import DecisionBody from '../table/decision/DecisionBody.vue'
import TableFrame from '../table/TableFrame.vue'
import RetryTools from './debrief/RetryTools.vue'
import { countIn } from './query.ts'
import RulesDialog from './rules/RulesDialog.vue'
import CannotOpen from './saves/CannotOpen.vue'

/** A past decision on its own table. Each answer is judged, and none is played. */
const props = defineProps<{ id: string }>()
const route = useRoute()
const host = useHostStore()
const table = useTableStore()
const draft = useDraftStore()
const frame = ref<number>()
const judgement = shallowRef<Judgement>()
const failure = ref<string | null>(null)
let hasLeft = false

async function begin(asked: number): Promise<string | null> {
  const replay = await host.request('replay.open', { id: props.id })
  if (!replay.ok) return replay.reason
  const retry = await host.request('debrief.retry', { frame: asked })
  if (!retry.ok) return retry.reason
  if (hasLeft) return null
  draft.rehearsal = {
    preview: (option, actions) => host.request('debrief.preview', { frame: asked, option, actions }),
    async act(action) {
      judgement.value = await host.ask('debrief.judge', { frame: asked, action })
    },
  }
  table.show(retry.value)
  judgement.value = undefined
  frame.value = asked
  return null
}

async function open(): Promise<void> {
  const reason = await begin(countIn(route, 'frame') ?? 0)
  if (host.status === 'up') failure.value = reason
}

whenConnected(open, () => `${props.id}/${String(countIn(route, 'frame'))}`)
onUnmounted(() => {
  hasLeft = true
  draft.rehearsal = null
})
</script>

<template>
  <CannotOpen v-if="failure" :id :reason="failure" @repaired="open" />
  <TableFrame v-else-if="frame !== undefined">
    <template #tools><RetryTools :frame /></template>
    <template #panel><DecisionBody /></template>
    <template #bar>
      <div class="verdict" role="status" aria-label="Verdict">
        <template v-if="judgement">
          <p>
            {{ judgement.chosen }}. <b :class="judgement.reason ? 'bad' : 'good'">{{ judgement.verdict }}</b>
          </p>
          <p v-if="judgement.reason" class="dim">Hard: {{ judgement.better }}. {{ judgement.reason }}</p>
        </template>
        <p v-else><b>Try it again.</b> Your choice is judged, and the game stays as it was.</p>
      </div>
      <DecisionBar />
    </template>
    <RulesDialog />
  </TableFrame>
</template>

<style scoped>
.verdict {
  display: grid;
  flex: none;
  gap: 0.25rem;
  margin: 0.4rem 0.875rem 0.1rem;
  padding: 0.45rem 0.6rem;
  border-radius: var(--radius-sm);
  background: var(--raised);
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
}
</style>
