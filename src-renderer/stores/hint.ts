import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import type { Hint } from '../../src-main/host/messages/table.ts'
import { useDraftStore } from './draft.ts'
import { useHostStore } from './host.ts'
import { useTableStore } from './table.ts'

/** Hard's advice on the open decision. It lasts for as long as that decision does. */
export const useHintStore = defineStore('hint', () => {
  const host = useHostStore()
  const table = useTableStore()
  const draft = useDraftStore()
  const given = shallowRef<Hint>()
  const isThinking = ref(false)

  watch(
    () => draft.key,
    () => (given.value = undefined),
    { flush: 'sync' },
  )

  async function fetchHint(): Promise<void> {
    const asked = draft.key
    isThinking.value = true
    const reply = await host.request('table.hint', { revision: table.update.revision })
    isThinking.value = false
    if (draft.key !== asked) return
    if (reply.ok) given.value = reply.value
    else host.complaint = reply.reason
  }

  /** Asking again drafts the same move again. */
  async function ask(): Promise<void> {
    if (!draft.decision || isThinking.value) return
    if (!given.value) await fetchHint()
    if (given.value) draft.adopt(given.value)
  }

  return { given, isThinking, ask }
})
