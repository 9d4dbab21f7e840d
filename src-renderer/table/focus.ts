import { useEventListener } from '@vueuse/core'
import { nextTick, onMounted, watch } from 'vue'
import { useSheetStore } from '../stores/sheet.ts'
import { useTableStore } from '../stores/table.ts'
import { focusPrimary } from './decision/primary.ts'

const doubleClickMs = 500

/** When an update takes away the control that had focus, the primary button gets it. */
export function useFocusKeeper(): void {
  const table = useTableStore()
  const sheet = useSheetStore()

  async function catchFocus(): Promise<void> {
    await nextTick()
    if (document.activeElement === document.body) focusPrimary()
  }

  onMounted(catchFocus)
  watch([() => table.latest, () => sheet.shown], catchFocus, { flush: 'post' })
}

/** The second half of a double click would land on the next decision, so it is dropped. */
export function useDoubleClickGuard(): void {
  let movedAt = Date.now()
  useTableStore().onMove(() => (movedAt = Date.now()))
  useEventListener(
    'click',
    (event) => {
      if (event.detail < 2 || Date.now() - movedAt > doubleClickMs) return
      event.preventDefault()
      event.stopPropagation()
    },
    { capture: true },
  )
}
