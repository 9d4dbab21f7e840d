import { refAutoReset } from '@vueuse/core'
import { computed, type ComputedRef } from 'vue'
import { useRouter } from 'vue-router'
import { useLanStore } from '../../lan/store.ts'
import { useDraftStore } from '../../stores/draft.ts'
import { useHostStore } from '../../stores/host.ts'
import { useSheetStore } from '../../stores/sheet.ts'
import { useTableStore } from '../../stores/table.ts'
import { useAbsence } from './absence.ts'

export const primaryId = 'primary'

/** One Enter too many must not lift the next player's curtain. */
const curtainPauseMs = 500

export function focusPrimary(): void {
  document.getElementById(primaryId)?.focus({ preventScroll: true })
}

interface Primary {
  label: string
  isOff?: boolean
  press?: () => Promise<unknown>
}

/** What the one primary button, and the Enter key, do just now. */
export function usePrimary(): ComputedRef<Primary> {
  const router = useRouter()
  const host = useHostStore()
  const table = useTableStore()
  const draft = useDraftStore()
  const sheet = useSheetStore()
  const lan = useLanStore()
  const absence = useAbsence()
  const hasJustMoved = refAutoReset(false, curtainPauseMs)
  table.onMove(() => (hasJustMoved.value = true))

  /** One Enter too many must not commit a sheet that has only just come up, and bots never keep anyone long. */
  function canPlanAhead(): boolean {
    const { seats, toAct } = table.update
    if (!sheet.shown || sheet.saved?.committed) return false
    if (table.keptWaiting) return sheet.isEdited
    // Whoever has taken the chair to plan is waiting for nobody.
    if (table.update.hotSeat) return sheet.isEdited || !hasJustMoved.value
    return sheet.isEdited || !(hasJustMoved.value || absence.value || seats[toAct ?? -1]?.bot)
  }

  return computed(() => {
    const { id, result, trouble } = table.update
    if (result) return { label: 'See the result', press: () => router.push(`/table/${id}/result`) }
    if (host.status !== 'up') return { label: 'Reconnecting…', isOff: true }
    if (draft.rehearsal)
      return { label: 'Judge this choice', isOff: draft.refusal !== null, press: draft.confirm }
    if (trouble && lan.isOwner) return { label: 'Try again', press: () => host.ask('table.retry', {}) }
    if (table.curtained) {
      const { seat, name } = table.curtained
      const label = `I am ${name}: show my hand`
      return hasJustMoved.value ? { label, isOff: true } : { label, press: () => table.lift(seat) }
    }
    if (table.standIn && !table.hasConceded)
      return { label: 'Take my seat back', press: () => table.handOver(null) }
    if (sheet.shown && sheet.isAsked)
      return {
        label: sheet.shown.confirm,
        isOff: draft.balked !== null,
        press: draft.balked ? undefined : sheet.commit,
      }
    if (canPlanAhead()) return { label: 'Ready: play this at my turn', press: sheet.commit }
    if (table.keptWaiting && !draft.decision)
      return { label: `Hide my hand and pass to ${table.keptWaiting}`, press: () => table.lift(null) }
    // A guest can do nothing about an absence.
    if (absence.value && lan.isOwner && !draft.decision)
      return { label: 'Go to the lobby', press: () => router.push(`/lobby/${id}`) }
    if (!draft.preview) return { label: sheet.saved?.committed ? 'Ready. Waiting…' : 'Waiting…', isOff: true }
    const { confirm, keep } = draft.preview
    return {
      label: (draft.keep && keep?.confirm) || confirm,
      isOff: draft.refusal !== null,
      press: draft.confirm,
    }
  })
}
