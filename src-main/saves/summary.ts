import { z } from 'zod'
import { levels } from '../engine/levels.ts'
import { at } from '../engine/lists.ts'
import type { Snapshot } from './records.ts'

const summary = z.object({
  seats: z.array(z.object({ name: z.string(), side: z.string(), bot: z.enum(levels).nullable() })),
  standings: z.array(z.number()),
  winners: z.array(z.number()),
  places: z.array(z.number()),
})

/** What a list shows of a game, kept beside it so that no list unpacks a snapshot. */
export type Summary = z.infer<typeof summary>

export function summaryOf({ seats, setup, course, outcome }: Snapshot): Summary {
  return {
    seats: seats.map(({ name, bot }, seat) => ({ name, side: at(setup.sides, seat), bot })),
    standings: at(course, course.length - 1),
    winners: outcome?.winners ?? [],
    places: outcome?.places ?? [],
  }
}

/** A damaged summary reads as an empty one, so that it cannot stop the list. */
export function readSummary(json: string): Summary {
  try {
    return summary.parse(JSON.parse(json))
  } catch {
    return { seats: [], standings: [], winners: [], places: [] }
  }
}

/** SQLite folds the case of ASCII alone, so what can be searched is stored folded. */
export function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
}

export function searchText(name: string, game: string, { seats }: Summary): string {
  return fold([name, game.replaceAll('-', ' '), ...seats.map((seat) => seat.name)].join('\n'))
}
