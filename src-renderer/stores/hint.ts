import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Hint } from '../../src-main/host/messages/table.ts'
import { useDraftStore } from './draft.ts'
import { useEarlyStore } from './early.ts'
import { useHostStore } from './host.ts'
import { useResultsStore } from './results.ts'
import { useSheetStore } from './sheet.ts'
import { useTableStore } from './table.ts'

/** Hard's advice on the open decision, or on the whole sheet. It lasts for as long as that does. */
export const useHintStore = defineStore('hint', () => {
  const host = useHostStore()
  const table = useTableStore()
  const draft = useDraftStore()
  const sheet = useSheetStore()
  const early = useEarlyStore()
  const results = useResultsStore()
  const onMove = shallowRef<Hint>()
  const onSheet = shallowRef<Hint['sheet']>()
  const isThinking = ref(false)
  const key = computed(() =>
    sheet.saved ? `${table.update.id} ${table.update.viewer} ${sheet.saved.id}` : draft.key,
  )

  watch(key, () => (onMove.value = onSheet.value = undefined), { flush: 'sync' })

  async function fetchHint(): Promise<void> {
    const asked = key.value
    isThinking.value = true
    const reply = await (draft.decision
      ? host.request('table.hint', { revision: table.update.revision })
      : host.request('table.advise', {}))
    isThinking.value = false
    if (key.value !== asked) return
    if (!reply.ok) host.complaint = reply.reason
    else if ('plan' in reply.value) onSheet.value = reply.value
    else if (sheet.saved) onSheet.value = reply.value.sheet
    else onMove.value = reply.value
  }

  /** Asking again drafts the same again. */
  async function ask(): Promise<void> {
    if (!key.value || early.key || draft.rehearsal || isThinking.value) return
    if (!onMove.value && !onSheet.value) await fetchHint()
    if (onMove.value) draft.adopt(onMove.value)
    if (!onSheet.value) return
    results.clear()
    await sheet.adopt(onSheet.value.plan)
  }

  return { onMove, onSheet, isThinking, ask }
})
