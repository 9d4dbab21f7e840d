import type { Seat } from '../../engine/game.ts'
import type { Snapshot } from '../../saves/records.ts'

/** What a seat's "no" to a poll is called among its paused orders. */
export const waiverId = 'waiver'

export const unpaused = { paused: null, pausedOrders: [] } satisfies Partial<Snapshot>

/** The ids of the seat's orders that wait until it has moved by hand. */
export function pausedOrders({ paused, pausedOrders = [] }: Snapshot, seat: Seat): string[] {
  return paused === seat ? pausedOrders : []
}
