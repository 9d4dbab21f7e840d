import { nextTick, onMounted, watch } from 'vue'
import { useDraftStore } from '../stores/draft.ts'
import { useSheetStore } from '../stores/sheet.ts'
import { useTableStore } from '../stores/table.ts'
import { focusPrimary } from './decision/primary.ts'

/** When an update or a choice takes away the control that had focus, the primary button gets it. */
export function useFocusKeeper(): void {
  const table = useTableStore()
  const sheet = useSheetStore()
  const draft = useDraftStore()

  async function catchFocus(): Promise<void> {
    await nextTick()
    if (document.activeElement === document.body) focusPrimary()
  }

  onMounted(catchFocus)
  watch([() => table.latest, () => sheet.shown, () => draft.option], catchFocus, { flush: 'post' })
}
