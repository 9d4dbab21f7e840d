import { Mistake } from '../../engine/mistake.ts'
import { isLost } from '../../saves/lost.ts'
import type { Change, Round, Snapshot, Step } from '../../saves/records.ts'
import { pastMoveless, play } from './steps.ts'
import type { Parts } from './parts.ts'
import { sameData } from './same-data.ts'

/**
 * Applies a round's steps again from its checkpoint, and gives the snapshot after each. It stops
 * short at the first step that today's rules refuse or resolve otherwise.
 */
export function replayRound(parts: Parts, { checkpoint, steps }: Round): Change[] {
  const changes: Change[] = []
  let snapshot = checkpoint
  for (const step of steps) {
    // The deal comes before the first checkpoint.
    const after = step.at < checkpoint.logged ? checkpoint : redo(parts, snapshot, step)
    if (!after) break
    changes.push({ step, snapshot: after })
    snapshot = after
  }
  return changes
}

function redo(parts: Parts, before: Snapshot, recorded: Step): Snapshot | null {
  const { move, events } = recorded
  if (isLost(recorded)) return null
  if (!move) return pastMoveless(parts, before, recorded)
  if (!parts.module.schemas.action.safeParse(move.action).success) return null
  try {
    const { snapshot, step } = play(parts, before, move)
    return sameData(step.events, events) ? snapshot : null
  } catch (error) {
    if (error instanceof Mistake) return null
    throw error
  }
}
