<script setup lang="ts">
import { watch } from 'vue'
import { useRouter } from 'vue-router'
import { useDraftStore } from '../stores/draft.ts'
import { useSheetStore } from '../stores/sheet.ts'
import { useTableStore } from '../stores/table.ts'
import DecisionBar from '../table/decision/DecisionBar.vue'
import DecisionBody from '../table/decision/DecisionBody.vue'
import { useFocusKeeper } from '../table/focus.ts'
import PreviouslyDialog from '../table/PreviouslyDialog.vue'
import SheetPanel from '../table/sheet/SheetPanel.vue'
import TableFrame from '../table/TableFrame.vue'
import TableTools from '../table/TableTools.vue'

const router = useRouter()
const table = useTableStore()
const draft = useDraftStore()
const sheet = useSheetStore()
useFocusKeeper()

watch(
  () => table.update.result !== null,
  async (isOver) => {
    if (isOver) await router.push(`/table/${table.update.id}/result`)
  },
)
</script>

<template>
  <TableFrame :sheet="sheet.shown?.layout">
    <template #tools><TableTools /></template>
    <template #panel><SheetPanel v-if="sheet.shown" :face="sheet.shown" /><DecisionBody v-else /></template>
    <template #bar><DecisionBar /></template>
    <div class="visually-hidden" role="status">
      <p v-if="draft.decision && sheet.saved" :key="`sheet ${draft.decision.id}`">
        Your move. {{ sheet.saved.title }}. {{ sheet.saved.stop }}
      </p>
      <p v-else-if="draft.decision" :key="draft.decision.id">
        {{ draft.decision.eyebrow }}. {{ draft.decision.title }}. {{ draft.decision.subtitle }}
      </p>
      <p v-else-if="table.curtained">Pass the device to {{ table.curtained.name }}.</p>
    </div>
    <PreviouslyDialog />
  </TableFrame>
</template>
