import type { Viewer } from '../../engine/game.ts'
import { Mistake } from '../../engine/mistake.ts'
import { isLost } from '../../saves/lost.ts'
import type { Change, Round, Snapshot } from '../../saves/records.ts'
import { withClock } from './clock-setting.ts'
import type { Parts } from './parts.ts'
import { pausedOrders } from './pauses.ts'
import { withMoveHandedBack } from './plans.ts'
import { replayRound } from './redo.ts'
import { sameData } from './same-data.ts'
import { ordersBehind } from './standing-orders.ts'

export function undoRefusal({ undo, outcome }: Snapshot, viewer: Viewer): string | null {
  if (outcome) return 'The game is over.'
  return undo?.seat === viewer ? null : "Undo cannot go back past a roll, a draw, a reveal or a rival's move."
}

/** The snapshot before the last step, or the last run of steps. It is replayed from the checkpoint, so Undo outlasts a restart. */
export function undone(parts: Parts, now: Snapshot, viewer: Viewer, round: Round): Snapshot {
  return stepBack(parts, now, round, replayedForUndo(parts, now, viewer, round))
}

function replayedForUndo(parts: Parts, now: Snapshot, viewer: Viewer, round: Round): Change[] {
  const refusal = undoRefusal(now, viewer)
  if (refusal) throw new Mistake(refusal)

  if (round.steps.some((step) => isLost(step) && step.at >= round.checkpoint.logged))
    throw new Mistake('The record of this round was damaged, so Undo is back with the next.')

  const replayed = replayRound(parts, round)
  if (replayed.length < round.steps.length || !sameData(replayed.at(-1)?.snapshot.state, now.state)) {
    throw new Mistake('That move was made under earlier rules, and cannot be undone.')
  }
  return replayed
}

function stepBack(parts: Parts, now: Snapshot, round: Round, replayed: readonly Change[]): Snapshot {
  const first = round.steps.findLastIndex(({ at, move }) => at < now.logged && !move?.joined)
  const earlier = replayed[first - 1]?.snapshot ?? round.checkpoint
  const move = round.steps[first]?.move
  const seated = { ...earlier, seats: now.seats }
  const before = move ? withMoveHandedBack(parts, seated, move) : seated
  return {
    ...withClock(before, now.clock),
    openHands: now.openHands,
    guided: now.guided,
    revision: now.revision + 1,
    paused: move?.seat ?? null,
    pausedOrders: move
      ? [...new Set([...pausedOrders(now, move.seat), ...ordersBehind(parts, before, move)])]
      : [],
  }
}

/** The snapshot before all the steps that can be taken back on one sheet, or else before the last step. */
export function sheetUndone(parts: Parts, now: Snapshot, viewer: Viewer, round: Round): Snapshot {
  const topicOf = ({ state }: Snapshot) => {
    const view = parts.game.view(state, viewer)
    return parts.planner?.question(view) ? parts.planner.topic(view) : null
  }
  const replayed = replayedForUndo(parts, now, viewer, round)
  let reached = stepBack(parts, now, round, replayed)
  while (topicOf(reached) && undoRefusal(reached, viewer) === null) {
    const earlier = stepBack(parts, reached, round, replayed)
    if (topicOf(earlier) !== topicOf(reached)) break
    reached = earlier
  }
  return reached
}
