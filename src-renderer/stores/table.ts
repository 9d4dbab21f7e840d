import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { TableUpdate } from '../../src-main/host/screens.ts'

export const useTableStore = defineStore('table', () => {
  const latest = shallowRef<TableUpdate | null>(null)

  /** For whatever is drawn inside an open table. */
  const update = computed(() => {
    if (!latest.value) throw new Error('No table is open.')
    return latest.value
  })

  return { latest, update }
})
