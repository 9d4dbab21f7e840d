import { defineStore } from 'pinia'
import { onUnmounted, shallowRef, watch } from 'vue'
import type { Previously } from '../../src-main/host/messages/previously.ts'
import { useHostStore } from './host.ts'
import { useTableStore } from './table.ts'

/** The story so far, which opens by itself over a game that has been left for a day. */
export const usePreviouslyStore = defineStore('previously', () => {
  const host = useHostStore()
  const table = useTableStore()
  const shown = shallowRef<Previously | null>(null)
  /** An answer to any but the latest request is dropped, since it may be for an earlier viewer. */
  let requests = 0
  let wasLeft = true

  async function load(isWanted: boolean): Promise<void> {
    const request = ++requests
    const reply = await host.request('table.previously', {})
    if (!reply.ok || request !== requests) return
    wasLeft = reply.value.since !== null
    if (isWanted || reply.value.isDue) shown.value = reply.value
  }

  function hide(): void {
    requests++
    shown.value = null
  }

  async function close(): Promise<void> {
    hide()
    await host.request('table.catchUp', {})
  }

  /** For the dialog's set-up. Others play on while it is open, and each new viewer may have their own to see. */
  function follow(): void {
    wasLeft = true
    watch(
      () => table.update.viewer,
      async () => {
        hide()
        if (wasLeft) await load(false)
      },
      { immediate: true },
    )
    watch(
      () => table.update.revision,
      async () => {
        if (shown.value) await load(true)
      },
    )
    onUnmounted(hide)
  }

  return { shown, open: () => load(true), close, follow }
})
