import { mapInTurns, type Pause } from '../engine/pause.ts'
import { packRound, type PackedRound } from './history.ts'
import { marksOf, type Marks } from './marks.ts'
import type { GameRecord, Round, Snapshot, Step } from './records.ts'

/** A game with its rounds compressed beforehand, so that one short transaction can store many. */
export interface PackedGame {
  name: string
  snapshot: Snapshot
  rounds: PackedRound[]
  loose: Step[]
  marks: Marks
}

export function packGame(record: GameRecord): PackedGame {
  const { rounds, ...rest } = inRows(record)
  return { ...rest, rounds: rounds.map(packRound) }
}

export async function packInTurns(record: GameRecord, pause: Pause): Promise<PackedGame> {
  const { rounds, ...rest } = inRows(record)
  return { ...rest, rounds: await mapInTurns(rounds, pause, packRound) }
}

/** Only a step after the open round's checkpoint can be undone, and so needs a row of its own. */
function inRows({ name, snapshot, rounds }: GameRecord): GameRecord & Pick<PackedGame, 'loose' | 'marks'> {
  const open = snapshot.outcome ? undefined : rounds.at(-1)
  const loose = open?.steps.filter((step) => step.at >= open.checkpoint.logged) ?? []
  const without = (round: Round) => ({ ...round, steps: round.steps.filter((step) => !loose.includes(step)) })
  const marks = marksOf(
    snapshot,
    rounds.flatMap(({ steps }) => steps),
  )
  return { name, snapshot, rounds: rounds.map(without), loose, marks }
}
