import type { Seat } from '../../engine/game.ts'
import type { Change, Snapshot } from '../../saves/records.ts'
import type { Parts } from './parts.ts'
import { play } from './steps.ts'
import { waiverMove } from './waiver.ts'

/** A move that the host makes for a person who gave no order for it. Its step's note tells them why. */
export function playUnasked(parts: Parts, snapshot: Snapshot, seat: Seat): Change | null {
  const waiver = waiverMove(parts, snapshot, seat)
  if (waiver) return noted(play(parts, snapshot, waiver), 'You said so when the table was asked.')

  const only = onlyMove(parts, snapshot)
  if (!only) return null
  const change = play(parts, snapshot, { seat, action: only.action, by: 'order' })
  // Undo would lead back to the question that is never put.
  return noted({ ...change, snapshot: { ...change.snapshot, undo: null } }, only.reason)
}

/** The open question's one legal answer, where it is not worth asking for. */
export function onlyMove({ game, orders }: Parts, snapshot: Snapshot) {
  const seat = game.toAct(snapshot.state)
  return seat !== null && isAlone(snapshot, seat) ? orders.onlyMove?.(game.view(snapshot.state, seat)) : null
}

/** Another person could tell something of a hand from a question that was skipped. */
function isAlone({ seats }: Snapshot, seat: Seat): boolean {
  return seats.every(({ person, bot }, other) => (other === seat ? !bot : !person))
}

function noted({ snapshot, step }: Change, note: string): Change {
  return { snapshot, step: { ...step, note } }
}
