import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { Tip } from '../../src-main/engine/lesson.ts'
import type { TableUpdate } from '../../src-main/host/messages/table.ts'
import { useDraftStore } from './draft.ts'
import { useHostStore } from './host.ts'
import { useSheetStore } from './sheet.ts'
import { useTableStore } from './table.ts'

/** The guide of a first game. It outlives its note, so a look at a phone's other tabs keeps the learner's draft. */
export const useGuideStore = defineStore('guide', () => {
  const host = useHostStore()
  const table = useTableStore()
  const draft = useDraftStore()
  const sheet = useSheetStore()
  /** The last tip stays up while the rival moves, so that the board does not jump. */
  const given = shallowRef<{ tip: Tip; table: string; decision: string | null } | null>(null)

  const tip = computed(() => (given.value?.table === table.openId ? given.value.tip : null))
  const isLast = computed(() => tip.value !== null && isFarewell(tip.value))
  const isWaiting = computed(() => draft.decision === null)

  watch(() => table.latest, follow, { immediate: true })
  watch(() => draft.key, draftTip, { immediate: true })

  function follow(latest: TableUpdate | null): void {
    if (!latest) return
    const next = (table.usesSheets ? latest.tip?.onSheets : null) ?? latest.tip
    if (!next) {
      if (latest.decision || latest.result || table.standIn) given.value = null
    } else if (isLast.value && isFarewell(next) && draft.key !== given.value?.decision) {
      // Playing on past the last step finishes the guide as well.
      void end()
    } else {
      given.value = { tip: next, table: latest.id, decision: draft.key }
    }
  }

  function draftTip(): void {
    const { action, onSheets } = table.latest?.tip ?? {}
    if (sheet.saved && onSheets?.plan) void sheet.adopt(onSheets.plan)
    else if (action) draft.adopt({ action, label: draft.decision?.decline?.label ?? 'Confirm' })
  }

  async function end(): Promise<void> {
    if ((await host.ask('table.endGuide', {})) !== undefined) given.value = null
  }

  return { tip, isLast, isWaiting, end }
})

function isFarewell({ step, steps }: Tip): boolean {
  return step === steps
}
