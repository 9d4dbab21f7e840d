import { computed, type ComputedRef } from 'vue'
import { useLanStore } from '../../lan/store.ts'
import { useTableStore } from '../../stores/table.ts'

const reasons = {
  here: null,
  away: 'Away. Their seat is kept for them.',
  free: 'Nobody has taken this seat yet.',
  closed: 'They play from the LAN, and this table is not open to it.',
}

/** Why the person who is awaited on the LAN cannot answer just now, if they cannot. */
export function useAbsence(): ComputedRef<string | null> {
  const table = useTableStore()
  const lan = useLanStore()
  return computed(() => {
    const { id, toAct, seats, held } = table.update
    if (toAct === null || seats[toAct]?.bot || held.includes(toAct)) return null
    return reasons[lan.presence(id, toAct)]
  })
}
