import type { Chance } from '../../../engine/chance.ts'
import { unseenCards, type Deck } from '../../../engine/deck.ts'
import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import type { DevelopmentId } from '../content/developments.ts'
import { cloneTrade, copyWorld } from './clone.ts'
import { crisesInPlay } from './queries.ts'
import type { Ruleset } from './ruleset.ts'
import type { State, Trade } from './state.ts'
import type { View } from './view.ts'

/** Deals every card that the viewer has not seen at random. */
export function imagine(ruleset: Ruleset, view: View, chance: Chance): State {
  const known = view.players.map((_, seat) => knownCards(view, seat))
  const discards = view.developmentDeck.discards.slice()
  const pile = unseenCards(ruleset.developments, discards.concat(...known), chance)
  const hands = known.map((cards, seat) =>
    cards.concat(pile.splice(0, at(view.handSizes, seat) - cards.length)),
  )
  return copyWorld(view, {
    hands,
    trade: imagineTrade(view, hands),
    developmentDeck: { pile, discards },
    crisisDeck: imagineCrisisDeck(ruleset, view, chance),
  })
}

function knownCards({ viewer, hand, trade, seat: proposer, decision }: View, seat: Seat): DevelopmentId[] {
  if (seat === viewer) return hand
  if (!trade || !decision || !('rival' in decision)) return []
  if (seat === proposer) return trade.offered
  return seat === decision.rival ? trade.returned : []
}

/** Someone else's trade is taken to be one card for one. */
function imagineTrade({ trade, decision, seat }: View, hands: DevelopmentId[][]): Trade | null {
  if (trade) return cloneTrade(trade)
  if (!decision || !('rival' in decision)) return null
  const returned = decision.kind === 'confirm' ? at(hands, decision.rival).slice(0, 1) : []
  return { offered: at(hands, seat).slice(0, 1), wants: null, returned }
}

function imagineCrisisDeck(ruleset: Ruleset, view: View, chance: Chance): Deck {
  const discards = view.crisisDeck.discards.slice()
  const unseen = unseenCards(ruleset.crises, discards.concat(crisesInPlay(view), view.foreseen), chance)
  return { pile: unseen.concat(view.foreseen.toReversed()), discards }
}
