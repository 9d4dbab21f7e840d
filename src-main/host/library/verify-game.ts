import { at } from '../../engine/lists.ts'
import { mapInTurns, type Pause } from '../../engine/pause.ts'
import { Damaged } from '../../saves/failures.ts'
import { hasStandIn, lostRounds } from '../../saves/lost.ts'
import { idsUsedBy, restartsIn, type GameRecord, type Round, type Snapshot } from '../../saves/records.ts'
import { partsOf, type Parts } from '../match/parts.ts'
import { sameData } from '../match/same-data.ts'
import { tableResult } from '../match/table-result.ts'
import { Chronicle } from '../table/chronicle.ts'
import { storiesOf } from '../table/headlines.ts'
import { decisionFor } from '../table/question.ts'
import { logEntries } from '../table/log-entries.ts'
import { audienceOf, positionFor } from '../table/table-update.ts'

/** Throws Damaged unless the whole game hangs together, and every seat can be shown it. */
export function verifyGame(record: GameRecord): void {
  for (const check of checksOf(record)) orDamaged(check)
}

export async function verifyInTurns(record: GameRecord, pause: Pause): Promise<void> {
  await mapInTurns(checksOf(record), pause, orDamaged)
}

function orDamaged(check: () => unknown): void {
  try {
    check()
  } catch (cause) {
    throw cause instanceof Damaged ? cause : new Damaged({ cause })
  }
}

/** Each is short. */
function checksOf(record: GameRecord): (() => unknown)[] {
  const { snapshot, rounds } = record
  const parts = partsOf(snapshot)
  const chronicle = new Chronicle(parts, (number) => rounds[number - 1])
  return [
    () => checkOrder(record),
    () => checkPosition(snapshot),
    ...rounds.flatMap((round) => [
      () => checkRound(round),
      ...restartsIn(round).map((position) => () => checkPosition(position)),
    ]),
    ...rounds.map((_, index) => () => storiesOf(chronicle, snapshot, index + 1, 'spectator')),
    () => checkResult(parts, record),
  ]
}

function checkPosition(snapshot: Snapshot): Parts {
  const parts = partsOf(snapshot)
  const result = parts.game.result(snapshot.state)
  const agrees =
    Boolean(result) === Boolean(snapshot.outcome) && parts.game.round(snapshot.state) === snapshot.round
  const placed = !snapshot.outcome || snapshot.outcome.places.length === snapshot.seats.length
  if (!agrees || !placed || !endingFits(parts, snapshot)) throw new Damaged()
  snapshot.seats.forEach((_, seat) => {
    positionFor(parts, snapshot, seat)
    decisionFor(parts, snapshot, seat)
  })
  return parts
}

/** It names only seats of this table, and the outcome follows it. */
function endingFits(parts: Parts, snapshot: Snapshot): boolean {
  const { ending, seats, outcome } = snapshot
  if (!ending) return true
  const named = [...ending.conceded, ...ending.agreed]
  const isRanked = !outcome || sameData(outcome.places, tableResult(parts, snapshot)?.places)
  return isRanked && named.every((seat) => seat < seats.length)
}

function checkOrder({ snapshot, rounds }: GameRecord): void {
  let next = 0
  rounds.forEach(({ checkpoint: { game, setup, round }, steps }, index) => {
    if (round !== index + 1 || !sameData([game, setup], [snapshot.game, snapshot.setup])) {
      throw new Error(`Round ${round} is out of place.`)
    }
    for (const step of steps) {
      if (step.at !== next) throw new Error(`The log skips from ${next} to ${step.at}.`)
      next += idsUsedBy(step)
    }
  })
  if (next !== snapshot.logged || rounds.length !== snapshot.round) throw new Error('The log stops short.')
}

function checkRound(round: Round): void {
  const { checkpoint, steps } = round
  const parts = hasStandIn(round) ? partsOf(checkpoint) : checkPosition(checkpoint)
  for (const { move } of steps) if (move) at(checkpoint.seats, move.seat)
  checkpoint.seats.forEach((_, seat) => logEntries(parts, steps, audienceOf(checkpoint, seat)))
}

function checkResult({ game, presenter }: Parts, { snapshot, rounds }: GameRecord): void {
  if (!snapshot.outcome || lostRounds(rounds).length > 0) return
  const events = rounds.flatMap(({ steps }) => steps.flatMap((step) => step.events))
  const view = game.view(snapshot.state, 'spectator')
  snapshot.seats.forEach((_, seat) => presenter.scorecard(view, events, seat))
}
