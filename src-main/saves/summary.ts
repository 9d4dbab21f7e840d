import { z } from 'zod'
import { levels } from '../engine/levels.ts'
import { at } from '../engine/lists.ts'
import { placesBy, ranking } from '../engine/standings.ts'
import type { Snapshot } from './records.ts'
import { fold } from './search.ts'
import { checksum } from './sql-functions.ts'

const summary = z.object({
  seats: z.array(
    z.object({
      name: z.string(),
      side: z.string(),
      bot: z.enum(levels).nullable(),
      style: z.string().exactOptional(),
    }),
  ),
  standings: z.array(z.number()),
  winners: z.array(z.number()),
  places: z.array(z.number()),
  /** Until the game is over, the earliest first. */
  conceded: z.array(z.number()).exactOptional(),
})

/** What a list shows of a game, kept beside it so that no list unpacks a snapshot. */
export type Summary = z.infer<typeof summary>

export function summaryOf({ seats, setup, course, outcome, ending }: Snapshot): Summary {
  return {
    seats: seats.map(({ name, bot, style }, seat) => ({
      name,
      side: at(setup.sides, seat),
      bot,
      ...(style && { style }),
    })),
    standings: at(course, course.length - 1),
    winners: outcome?.winners ?? [],
    places: outcome?.places ?? [],
    ...(!outcome && ending && ending.conceded.length > 0 && { conceded: ending.conceded }),
  }
}

/** By seat, how many are ahead: in the result, or until then by score and concession. */
export function placesNow({ standings, places, conceded }: Summary): number[] {
  return places.length > 0 ? places : placesBy(ranking(standings, conceded))
}

/** Null for one that is damaged. */
export function readSummary(json: string): Summary | null {
  try {
    return summary.parse(JSON.parse(json))
  } catch {
    return null
  }
}

/** All of a game's row in `slots` that lists read. But for the name, it follows from the snapshot. */
export interface Listing extends Summary {
  name: string
  game: string
  round: number
  finished: boolean
}

export function listingOf(name: string, snapshot: Snapshot): Listing {
  const { game, round, outcome } = snapshot
  return { name, game, round, finished: outcome !== null, ...summaryOf(snapshot) }
}

export const setListing = 'name = ?, game = ?, round = ?, finished = ?, summary = ?, search = ?, seal = ?'

/** These columns are plain text, so a checksum stands in for gzip's. */
export const isSealed = 'seal = checksum(name, game, round, finished, summary, search)'

/** The values for `setListing`. */
export function listingValues({ name, game, round, finished, ...rest }: Listing): (string | number)[] {
  const { seats, standings, winners, places, conceded } = rest
  const search = fold([name, game.replaceAll('-', ' '), ...seats.map((seat) => seat.name)].join('\n'))
  const json = JSON.stringify({ seats, standings, winners, places, conceded })
  const values = [name, game, round, Number(finished), json, search]
  return [...values, checksum(...values)]
}
