import type { Result, Seat } from '../../engine/game.ts'
import { range } from '../../engine/lists.ts'
import { isCutShort } from '../../saves/marks.ts'
import type { Snapshot } from '../../saves/records.ts'
import type { TableResult } from '../messages/table.ts'
import type { Parts } from './parts.ts'

type Finish = Pick<Snapshot, 'state' | 'seats' | 'ending'>

/** The result that counts, in the log, a campaign and a career. Null until the game is over. */
export function tableResult({ game }: Parts, finish: Finish): TableResult | null {
  const result = game.result(finish.state)
  if (!result) return null
  const { conceded = [], stopped = false } = finish.ending ?? {}
  if (!isCutShort(finish)) return { ...result, conceded, stopped }
  const places = placesOf(result, conceded, stoppedAlone(finish))
  const winners = range(places.length).filter((seat) => places[seat] === 0)
  return { ...result, winners, places, playedOut: result.playedOut && !stopped, conceded, stopped }
}

/** The one person in a game against bots, if they stopped it. */
export function stoppedAlone({ seats, ending }: Finish): Seat | null {
  const [only = null, ...others] = seats.flatMap(({ person }, seat) => (person ? [seat] : []))
  return ending?.stopped && others.length === 0 ? only : null
}

/** Those who conceded come last, the earliest lowest. The seat that cannot win comes after the best of the others. */
function placesOf({ places }: Result, conceded: readonly Seat[], cannotWin: Seat | null): number[] {
  const ranks = places.map((place, seat) =>
    conceded.includes(seat) ? places.length + conceded.length - conceded.indexOf(seat) : place,
  )
  const bestOther = Math.min(...ranks.filter((_, seat) => seat !== cannotWin))
  const final = ranks.map((rank, seat) => (seat === cannotWin ? Math.max(rank, bestOther + 0.5) : rank))
  return final.map((own) => final.filter((other) => other < own).length)
}
