import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { GameAction } from '../../src-main/engine/game.ts'
import type { Decision } from '../../src-main/host/messages/table.ts'
import { useHostStore } from './host.ts'
import { useTableStore } from './table.ts'

/** The offer or the limit that the viewer is answering before they are asked. While it is open, it has the panel. */
export const useEarlyStore = defineStore('early', () => {
  const host = useHostStore()
  const table = useTableStore()
  const fetched = shallowRef<{ key: string; decision: Decision } | null>(null)
  let wanted: string | null = null

  watch([() => table.openId, () => table.latest?.viewer], close, { flush: 'sync' })
  watch([() => table.latest?.revision, () => table.latest?.early], () => wanted && open(wanted))

  async function open(key: string): Promise<void> {
    wanted = key
    const reply = await host.request('table.early', { key })
    if (wanted !== key) return
    if (reply.ok) fetched.value = { key, decision: reply.value }
    else close()
  }

  function close(): void {
    wanted = null
    fetched.value = null
  }

  /** Null takes an answer back. */
  async function answer(key: string, action: GameAction | null): Promise<void> {
    const isTaken = await table.prepare(() => host.ask('table.answerEarly', { key, action }))
    if (isTaken && wanted === key) close()
  }

  return {
    key: computed(() => fetched.value?.key ?? null),
    decision: computed(() => fetched.value?.decision ?? null),
    open,
    close,
    answer,
  }
})
