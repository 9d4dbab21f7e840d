import { computedAsync } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch, watchEffect, type Ref } from 'vue'
import type { Dossier } from '../../src-main/engine/dossier.ts'
import type { Seat, Viewer } from '../../src-main/engine/game.ts'
import type { LogEntry } from '../../src-main/host/messages/table.ts'
import { useHostStore } from './host.ts'
import { useLogStore } from './log.ts'
import { useReplayStore } from './replay.ts'
import { useTableStore } from './table.ts'

/** What opens over a table or a replay to tell its past: the full log, and a seat's dossier. */
export const useChronicleStore = defineStore('chronicle', () => {
  const host = useHostStore()
  const replay = useReplayStore()
  const table = useTableStore()
  const isLogOpen = ref(false)
  const opened = shallowRef<{ seat: Seat; dossier: Dossier } | null>(null)
  let wanted: Seat | null = null

  async function openDossier(seat: Seat): Promise<void> {
    wanted = seat
    const dossier = await (replay.shown
      ? host.ask('replay.dossier', { ...replay.place, seat })
      : host.ask('table.dossier', { seat }))
    if (dossier && wanted === seat) opened.value = { seat, dossier }
  }

  function close(): void {
    wanted = opened.value = null
    isLogOpen.value = false
  }

  // Others play on while it is open.
  watch(
    () => table.update.revision,
    async () => {
      if (opened.value) await openDossier(opened.value.seat)
    },
  )
  // Both hold what was for the last viewer alone.
  watch(() => table.update.viewer, close, { flush: 'sync' })

  return { isLogOpen, opened, openDossier, close }
})

/** The log from the start of the game, for as long as the caller lives. Undefined until it is all here. */
export function useWholeLog(): Readonly<Ref<LogEntry[] | undefined>> {
  const host = useHostStore()
  const log = useLogStore()
  const replay = useReplayStore()
  if (replay.shown) return computedAsync(() => host.ask('replay.log', replay.place), undefined)
  watchEffect(() => {
    if (log.start > 0) void log.fetchOlder()
  })
  // A move lets the oldest lines go. What was whole stays on show while they come back, unless it was another's.
  const table = useTableStore()
  const held = computed<{ viewer: Viewer; entries: LogEntry[] } | undefined>((previous) => {
    const { viewer } = table.update
    if (log.start === 0) return { viewer, entries: log.entries }
    return previous?.viewer === viewer ? previous : undefined
  })
  return computed(() => held.value?.entries)
}
