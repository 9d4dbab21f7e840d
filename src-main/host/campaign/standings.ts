import { SeededChance, shuffle } from '../../engine/chance.ts'
import { at, range, sum } from '../../engine/lists.ts'
import type { Campaign } from '../../saves/campaign-record.ts'
import type { Listing, Summary } from '../../saves/summary.ts'

/** One point for each rival beaten and a half for each tie, from how many finished ahead of each player. */
export function pointsFor(places: readonly number[]): number[] {
  return places.map((own) => {
    const beaten = places.filter((other) => other > own).length
    const tied = places.filter((other) => other === own).length - 1
    return beaten + tied / 2
  })
}

/** Seats go by nation and so change from game to game. This gives each player's. */
export function seatsOfPlayers(leg: Campaign['legs'][number], { seats }: Summary): number[] {
  return leg.sides.map((side) => seats.findIndex((seat) => seat.side === side))
}

/** Each player's points from each finished game. One whose result cannot be read earns none. */
export function pointsByLeg({ legs, players }: Campaign, played: readonly Listing[]): number[][] {
  return played.flatMap((game, leg) => {
    if (!game.finished) return []
    if (game.places.length === 0) return [players.map(() => 0)]
    return [pointsFor(seatsOfPlayers(at(legs, leg), game).map((seat) => at(game.places, seat)))]
  })
}

export function totals({ players }: Campaign, byLeg: readonly number[][]): number[] {
  return players.map((_, player) => sum(byLeg.map((points) => at(points, player))))
}

/** Last in the standings picks first. Lots settle a tie. */
export function pickingOrder(campaign: Campaign, byLeg: readonly number[][]): number[] {
  const points = totals(campaign, byLeg)
  const lots = shuffle(range(points.length), SeededChance.from(`${campaign.seed}/${byLeg.length}`))
  return lots.sort((one, other) => at(points, one) - at(points, other))
}
