import { useIntervalFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { LogEntry } from '../../src-main/host/messages/table.ts'
import { useLogStore } from './log.ts'
import { useSettingsStore } from './settings.ts'
import { useSheetStore } from './sheet.ts'
import { useTableStore } from './table.ts'

interface RowResult {
  title: string
  icon: string
  lines: LogEntry[]
}

/** A row takes this share of the time that a card stays on the board. */
const rowBeat = 0.6

/** What came of the rows that were committed here. They show one by one, and stay until the next sheet is touched. */
export const useResultsStore = defineStore('results', () => {
  const table = useTableStore()
  const settings = useSettingsStore()
  const all = shallowRef<{ table: string | null; rows: RowResult[] }>({ table: null, rows: [] })
  const revealed = ref(0)
  const shown = computed(() =>
    all.value.table === table.openId ? all.value.rows.slice(0, revealed.value) : [],
  )
  const timer = useIntervalFn(revealNext, () => settings.beat * rowBeat, { immediate: false })

  useLogStore().onNews(take)
  useSheetStore().onTouch(clear)
  table.onMove(clear)

  function take(entries: LogEntry[]): void {
    if (!table.usesSheets) return
    const rows = all.value.table === table.openId ? [...all.value.rows] : []
    for (const entry of entries) {
      if (!entry.row || !table.update.held.includes(entry.row.seat)) continue
      const lines = rows.at(-1)?.title === entry.row.title ? (rows.pop()?.lines ?? []) : []
      rows.push({ ...entry.row, lines: [...lines, entry] })
    }
    all.value = { table: table.openId, rows }
    if (settings.beat === 0) skip()
    else if (!timer.isActive.value) revealNext()
  }

  function revealNext(): void {
    if (revealed.value < all.value.rows.length) {
      revealed.value++
      timer.resume()
    } else timer.pause()
  }

  function skip(): void {
    revealed.value = all.value.rows.length
  }

  function clear(): void {
    all.value = { table: null, rows: [] }
    revealed.value = 0
    timer.pause()
  }

  return { shown, skip, clear }
})
