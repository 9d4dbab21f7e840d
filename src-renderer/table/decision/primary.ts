import { computed, type ComputedRef } from 'vue'
import { useRouter } from 'vue-router'
import { useDraftStore } from '../../stores/draft.ts'
import { useHostStore } from '../../stores/host.ts'
import { useTableStore } from '../../stores/table.ts'

export const primaryId = 'primary'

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

  return computed(() => {
    const { id, result, trouble } = table.update
    if (result) return { label: 'See the result', press: () => router.push(`/table/${id}/result`) }
    if (host.status !== 'up') return { label: 'Reconnecting…', isOff: true }
    if (trouble) return { label: 'Try again', press: () => host.ask('table.retry', {}) }
    if (table.standIn) return { label: 'Take my seat back', press: () => table.handOver(null) }
    if (!draft.preview) return { label: 'Waiting…', isOff: true }
    return { label: draft.preview.confirm, isOff: draft.refusal !== null, press: draft.confirm }
  })
}
