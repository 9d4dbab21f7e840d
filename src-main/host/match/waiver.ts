import type { GameAction, Seat } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import type { Poll } from '../../engine/shared-board.ts'
import type { Move, Snapshot } from '../../saves/records.ts'
import type { Parts } from './parts.ts'
import { pausedOrders, waiverId } from './pauses.ts'

export function currentPoll({ game, sharedBoard }: Parts, { state }: Snapshot): Poll<GameAction> | null {
  return sharedBoard.poll?.(game.view(state, 'spectator')) ?? null
}

/** The move for a seat that said no when the table was asked. */
export function waiverMove(parts: Parts, snapshot: Snapshot, seat: Seat): Move | null {
  const { polled, bot } = at(snapshot.seats, seat)
  if (bot || !polled?.waives || pausedOrders(snapshot, seat).includes(waiverId)) return null
  const poll = currentPoll(parts, snapshot)
  return poll?.topic === polled.topic ? { seat, action: poll.waiver, by: 'order' } : null
}
