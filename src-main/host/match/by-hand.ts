import type { GameAction, Seat } from '../../engine/game.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { StandingOrder } from '../../engine/presenter.ts'
import type { Change, Move, Snapshot } from '../../saves/records.ts'
import type { Parts } from './parts.ts'
import { moveBefore, withOrders } from './standing-orders.ts'
import { play } from './steps.ts'

/** A person's move, after any that an order slips in ahead of it. `keep` is an order that they start along with it. */
export function playByHand(parts: Parts, snapshot: Snapshot, sent: Move, keep?: StandingOrder): Change[] {
  const { seat } = sent
  const from = keep ? withOrders(snapshot, seat, { start: [keep], cancel: [] }) : snapshot
  const opening = keep && parts.orders.opening?.(keep, parts.game.view(from.state, seat))
  // The move as sent must be legal too, since the order may come to make it.
  if (opening) play(parts, from, sent)
  const move = opening ? { ...sent, action: opening } : sent
  const direct = play(parts, from, move)
  const slipped = moveBefore(parts, from, move)
  if (!slipped) return [direct]
  const first = play(parts, from, slipped)
  return [first, play(parts, first.snapshot, move)]
}

/** A person's actions in a row, which one Undo takes back. It throws unless all of them can be played. */
export function playRun(parts: Parts, from: Snapshot, seat: Seat, actions: readonly GameAction[]): Change[] {
  const changes: Change[] = []
  for (const action of actions) {
    const last = changes.at(-1)
    const move: Move = { seat, action, by: 'person', ...(last && { joined: true }) }
    const change = play(parts, last?.snapshot ?? from, move)
    // Or a run that was then refused would have told its sender of a card or a roll, at no cost.
    if (!change.snapshot.undo) throw new Mistake('A run takes only moves that could be undone.')
    changes.push(change)
  }
  return changes
}
