import { at } from '../../engine/lists.ts'
import { Damaged, unlessDamaged } from '../../saves/failures.ts'
import { idsUsedBy, type GameRecord, type Round, type Snapshot } from '../../saves/records.ts'
import type { Saves } from '../../saves/saves.ts'
import { partsOf, type Parts } from '../match/parts.ts'
import { sameData } from '../match/redo.ts'
import { decisionFor } from '../table/question.ts'
import { audienceOf, logEntries, positionFor } from '../table/table-update.ts'

/** Throws Damaged unless the whole game hangs together, and every seat can be shown it. */
export function verifyGame({ snapshot, rounds }: GameRecord): void {
  try {
    const parts = checkPosition(snapshot)
    let logged = 0
    rounds.forEach((round, index) => {
      const { game, setup, round: number } = round.checkpoint
      if (number !== index + 1 || !sameData([game, setup], [snapshot.game, snapshot.setup])) {
        throw new Error(`Round ${number} is out of place.`)
      }
      logged = checkRound(round, logged)
    })
    if (logged !== snapshot.logged || rounds.length !== snapshot.round)
      throw new Error('The log stops short.')
    if (snapshot.outcome) {
      const events = rounds.flatMap(({ steps }) => steps.flatMap((step) => step.events))
      const view = parts.game.view(snapshot.state, 'spectator')
      snapshot.seats.forEach((_, seat) => parts.presenter.scorecard(view, events, seat))
    }
  } catch (cause) {
    throw cause instanceof Damaged ? cause : new Damaged({ cause })
  }
}

export function lastGoodCheckpoint({ history }: Saves, id: string): Snapshot | null {
  for (const number of history.rounds(id).toReversed()) {
    const checkpoint = unlessDamaged(() => {
      const stored = history.checkpoint(id, number)
      partsOf(stored)
      return stored
    })
    if (checkpoint) return checkpoint
  }
  return null
}

function checkPosition(snapshot: Snapshot): Parts {
  const parts = partsOf(snapshot)
  const result = parts.game.result(snapshot.state)
  const agrees =
    Boolean(result) === Boolean(snapshot.outcome) && parts.game.round(snapshot.state) === snapshot.round
  const placed = !snapshot.outcome || snapshot.outcome.places.length === snapshot.seats.length
  if (!agrees || !placed) throw new Damaged()
  snapshot.seats.forEach((_, seat) => {
    positionFor(parts, snapshot, seat)
    decisionFor(parts, snapshot, seat)
  })
  return parts
}

/** Returns the log id that follows the round. */
function checkRound({ checkpoint, steps }: Round, firstId: number): number {
  const parts = checkPosition(checkpoint)
  let next = firstId
  for (const step of steps) {
    if (step.at !== next) throw new Error(`The log skips from ${next} to ${step.at}.`)
    if (step.move) at(checkpoint.seats, step.move.seat)
    if (step.restart) checkPosition({ ...checkpoint, ...step.restart })
    next += idsUsedBy(step)
  }
  checkpoint.seats.forEach((_, seat) => logEntries(parts, steps, audienceOf(checkpoint, seat)))
  return next
}
