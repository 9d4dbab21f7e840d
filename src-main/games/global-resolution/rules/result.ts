import type { Result } from '../../../engine/game.ts'
import { placesBy } from '../../../engine/standings.ts'
import type { World } from '../model/state.ts'

/** The most PP wins, and a tie shares the win. */
export function finalResult({ players }: World): Result {
  const scores = players.map(({ prestige }) => prestige)
  const places = placesBy(scores)
  const winners = places.flatMap((place, seat) => (place === 0 ? [seat] : []))
  return { winners, scores, places, playedOut: true }
}
