import { createEventHook } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { LogEntry, TableUpdate } from '../../src-main/host/messages/table.ts'
import { afterPaint } from '../ui/frames.ts'
import { useHostStore } from './host.ts'

/** Entries older than this many are let go, and fetched again if the full log is opened. */
const kept = 400

export const useLogStore = defineStore('log', () => {
  const host = useHostStore()
  /** Oldest first. */
  const entries = shallowRef<LogEntry[]>([])
  /** The entries, a frame behind. What only retells the board follows these, so that the board is drawn first. */
  const told = shallowRef<LogEntry[]>([])
  const telling = createEventHook<[LogEntry[]]>()
  let untold: LogEntry[] = []
  /** The id from which entries came after the viewer's last decision. */
  const unreadFrom = ref(0)
  const news = createEventHook<[LogEntry[]]>()
  /** Another seat's view is on show, so no line that was shown before may linger. */
  const newReader = createEventHook()
  /** Where the next older page ends, or 0 once the start of the game is held. */
  const start = ref(0)
  /** A page that was asked for before a restart may be another reader's, however late it comes. */
  const restarts = ref(0)

  function restart({ log, viewer }: Pick<TableUpdate, 'log' | 'viewer'>): void {
    restarts.value++
    entries.value = told.value = log.entries
    untold = []
    start.value = log.from
    unreadFrom.value = log.entries.findLast(({ actor }) => actor === viewer)?.id ?? 0
  }

  function extend({ log, viewer }: Pick<TableUpdate, 'log' | 'viewer'>): void {
    if (log.earlier) {
      restart({ log: log.earlier, viewer })
      void newReader.trigger()
    }
    entries.value = [...entries.value.filter(({ id }) => id < log.from), ...log.entries]
    start.value = Math.min(start.value, log.from)
    unreadFrom.value = Math.min(unreadFrom.value, log.from)
    if (log.entries.length > 0) void news.trigger(log.entries)
    untold = [...untold.filter(({ id }) => id < log.from), ...log.entries]
    afterPaint(tell)
  }

  function tell(): void {
    told.value = entries.value
    if (untold.length > 0) void telling.trigger(untold.splice(0))
  }

  /** For a log that is whole in itself, and holds no news. */
  function replace(whole: LogEntry[]): void {
    entries.value = told.value = whole
    untold = []
    start.value = 0
    unreadFrom.value = Infinity
  }

  function markRead(): void {
    unreadFrom.value = (entries.value.at(-1)?.id ?? -1) + 1
    const oldest = entries.value.at(-kept)
    if (!oldest) return
    entries.value = entries.value.slice(-kept)
    start.value = oldest.id
  }

  /** Fetches the round before those that are held. An effect that calls it runs again after a restart. */
  async function fetchOlder(): Promise<void> {
    const [before, askedAt] = [start.value, restarts.value]
    const page = await host.ask('table.log', { before })
    if (!page || start.value !== before || restarts.value !== askedAt) return
    entries.value = [...page.entries, ...entries.value]
    start.value = page.from
  }

  return {
    entries,
    told,
    start,
    unreadFrom,
    onNews: news.on,
    onTold: telling.on,
    onNewReader: newReader.on,
    restart,
    extend,
    replace,
    markRead,
    fetchOlder,
  }
})
