import { createHash } from 'node:crypto'
import { z } from 'zod'
import { medalCount } from '../engine/goals.ts'
import { levels } from '../engine/levels.ts'
import { at } from '../engine/lists.ts'
import { name, seat } from './fields.ts'
import { isCutShort, isOwnPlay, type Marks } from './marks.ts'
import { trial, type Snapshot } from './records.ts'

const careerSeat = z.strictObject({
  name,
  side: name,
  /** Null for a person, even one for whom the AI played. */
  bot: z.enum(levels).nullable(),
  score: z.number(),
  /** How many finished ahead. */
  place: seat,
  won: z.boolean(),
  /** What a person's decisions gave up in all, once they have been judged. */
  cost: z.number().exactOptional(),
})

/** What is remembered of a finished game, whatever becomes of its save. */
export const careerEntry = z.strictObject({
  id: z.string().regex(/^[0-9a-f]{24}$/),
  name,
  game: name,
  /** By the clock of the day, so it is shown, but orders nothing. */
  finishedAt: z.int().min(-8.64e15).max(8.64e15),
  seats: z.array(careerSeat).min(1).max(12),
  marks: z.strictObject({ aided: z.array(seat).max(12), playedOn: z.boolean() }),
  rounds: z.int().positive(),
  /** Someone conceded, or all agreed to stop. */
  cutShort: z.literal(true).exactOptional(),
  trial: trial.exactOptional(),
  /** Its rivals followed a fixed rule, and not their levels. */
  puzzle: z.literal(true).exactOptional(),
})
export type CareerEntry = z.infer<typeof careerEntry>

/** Follows from the deal and the play alone, so every copy of a finished game has the same, on any computer. */
function entryId(snapshot: Snapshot): string {
  const { game, seed, setup, seats, course, chance, logged, trial, ending } = snapshot
  const names = seats.map((player) => player.name)
  const played = [
    game,
    seed,
    setup.sides,
    setup.rules,
    names,
    course,
    chance,
    logged,
    trial?.id,
    ...(ending?.conceded ?? []),
  ]
  return createHash('sha256').update(JSON.stringify(played)).digest('hex').slice(0, 24)
}

/** Null for a game that is not over, or that no person played. */
export function entryOf(
  { name, savedAt }: { name: string; savedAt: number },
  snapshot: Snapshot,
  marks: Marks,
): CareerEntry | null {
  const { game, setup, seats, course, outcome, trial } = snapshot
  const first = seats.findIndex(({ person }) => person)
  if (!outcome || first < 0) return null
  return {
    id: entryId(snapshot),
    name,
    game,
    finishedAt: savedAt,
    seats: seats.map((player, seat) => ({
      name: player.name,
      side: at(setup.sides, seat),
      bot: player.person ? null : player.bot,
      score: at(at(course, course.length - 1), seat),
      place: at(outcome.places, seat),
      won: outcome.winners.includes(seat),
    })),
    marks,
    rounds: snapshot.round,
    ...(isCutShort(snapshot) && { cutShort: true }),
    ...(snapshot.scenario?.puzzle && { puzzle: true }),
    ...(trial && { trial: { ...trial, medal: isOwnPlay(marks, first) ? trial.medal : null } }),
  }
}

/** An entry only ever gains: a cost, or the medal of another try at one deal that ended just as it did. */
export function merged(kept: CareerEntry, other: CareerEntry): CareerEntry {
  const gains = other.trial && medalCount(other.trial.medal) > medalCount(kept.trial?.medal ?? null)
  const seats = kept.seats.map((player, seat) => {
    const cost = player.cost ?? other.seats[seat]?.cost
    return cost === undefined ? player : { ...player, cost }
  })
  return { ...kept, seats, ...(gains && { trial: other.trial, marks: other.marks }) }
}
