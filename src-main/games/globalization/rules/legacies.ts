import type { Seat } from '../../../engine/game.ts'
import { legacyEvents, type LegacyId } from '../../../engine/legacies.ts'
import { at } from '../../../engine/lists.ts'
import { add } from '../content/assets.ts'
import { LEGACIES, NO_PERKS, type Gifts, type Perks } from '../content/legacies.ts'
import { marketOf, REGIONS, type RegionId } from '../content/regions.ts'
import type { Play } from '../model/play.ts'
import { draw } from './bank.ts'

export function perksFrom(held: readonly LegacyId[]): Perks {
  const perks = { ...NO_PERKS }
  for (const id of held) Object.assign(perks, LEGACIES[id].bends)
  return perks
}

/** Tells the table of each, and gives those that are a better start. */
export function giveLegacies(play: Play): void {
  for (const event of legacyEvents(play.ruleset.legacies)) {
    play.log?.push(event)
    give(play, event.seat, LEGACIES[event.id].gifts ?? {})
  }
}

function give(play: Play, seat: Seat, { draws = 0, cards = [], office, factory }: Gifts): void {
  const { assetDeck, factories, players } = play.state
  const player = at(players, seat)
  draw(play, seat, draws, 'legacy')
  for (const card of cards) {
    // The lowest copy, so that the draws to come change least. Every copy may have been dealt.
    const place = assetDeck.indexOf(card)
    if (place >= 0) add(player.hand, at(assetDeck.splice(place, 1), 0))
  }
  const isFree = (region: RegionId) => marketOf(region) === player.market && !player.offices.includes(region)
  if (office) player.offices.push(at([...REGIONS.keys()].filter(isFree), 0))
  if (factory) factories.push(...player.companies.slice(0, 1))
}
