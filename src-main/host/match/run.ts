import type { GameAction, Seat } from '../../engine/game.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { Change, Move, Snapshot } from '../../saves/records.ts'
import type { Parts } from './parts.ts'
import { play } from './steps.ts'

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
