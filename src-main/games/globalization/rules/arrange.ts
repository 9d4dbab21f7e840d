import { shuffle } from '../../../engine/chance.ts'
import type { Seat } from '../../../engine/game.ts'
import { gather, spread } from '../content/assets.ts'
import type { Play } from '../model/play.ts'
import { draw } from './bank.ts'
import type { Position } from './position.ts'

/** Turns an empty table into a scenario's position, and says who goes first. */
export function arrange(play: Play, position: Position): Seat {
  const { ruleset, state, chance, log } = play
  const { seats, spare, assetDeck, companyDeck } = position
  state.assetDeck = shuffle(spread(spare.assets), chance)
  state.unseenCompanies = shuffle(spare.companies, chance)
  state.publicCompanies = position.publicCompanies
  state.factories = position.factories
  state.disasters = position.disasters
  state.players = seats.map(({ player }) => player)
  seats.forEach(({ dealt }, seat) => draw(play, seat, dealt, 'deal'))
  const first = seats.length > 0 ? 0 : ruleset.found(ruleset, state, chance, log)

  // The decks are stacked last, so that the deal takes nothing from their tops.
  if (assetDeck.only) state.discard = gather(state.assetDeck.splice(0), ruleset.box)
  state.assetDeck.push(...assetDeck.top.toReversed())
  state.unseenCompanies.unshift(...companyDeck.top)
  if (companyDeck.faceUp) state.seenCompanies.unshift(...state.unseenCompanies.splice(0))
  return position.first ?? first
}
