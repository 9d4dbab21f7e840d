import type { Chance } from '../../../engine/chance.ts'
import type { Seat } from '../../../engine/game.ts'
import { at, best } from '../../../engine/lists.ts'
import type { Action } from '../actions.ts'
import type { DevelopmentId } from '../data/developments.ts'
import { OFFERS_A_TURN, PLAYS_A_TURN } from '../data/limits.ts'
import { TRAITS } from '../data/stats.ts'
import type { Trade } from '../state.ts'
import { activePlayer, rivalsOf } from '../world.ts'
import { cardWorth, handWorth, worstFirst } from './cards.ts'
import type { Outlook } from './outlook.ts'

/** The card that we can spare, to the rival who needs it most. */
export function chooseOffer(outlook: Outlook, chance: Chance): Action {
  const { view, weights, player, level } = outlook
  const spare = cardsToOffer(outlook, chance)
  if (spare.length === 0) return { type: 'pass' }
  const offers = rivalsOf(view, outlook.seat).flatMap((target) =>
    spare.map((card) => {
      const surplus = cardWorth(outlook, at(view.players, target), card) - cardWorth(outlook, player, card)
      return { target, card, surplus }
    }),
  )
  const { target, card, surplus } = best(offers, (offer) => offer.surplus)
  return surplus > weights.offerMargin * level ? offerOf(outlook, target, [card]) : { type: 'pass' }
}

/** The cards that will not be played this turn. None but once a turn, and only now and then, so as not to pester. */
export function cardsToOffer(outlook: Outlook, chance: Chance): DevelopmentId[] {
  const { player, weights } = outlook
  if (player.offers < OFFERS_A_TURN || chance.die(100) > weights.offerPercent) return []
  return worstFirst(outlook).slice(0, -PLAYS_A_TURN)
}

export function offerOf({ player }: Outlook, target: Seat, cards: DevelopmentId[]): Action {
  return { type: 'offer', target, cards, wants: best(TRAITS, (trait) => -player[trait]) }
}

/** Returns the card that helps the proposer most, among those that leave both sides better off. */
export function chooseAnswer(outlook: Outlook, { offered, wants }: Trade): Action {
  const proposer = activePlayer(outlook.view)
  const toProposer = (card: DevelopmentId) => cardWorth(outlook, proposer, card)
  const asked = Math.max(...offered.map(toProposer))
  const fair = outlook.view.hand.filter(
    (card) => toProposer(card) >= asked && gains(outlook, [card], offered),
  )
  if (fair.length > 0) return { type: 'answer', cards: [best(fair, toProposer)] }
  const mayBeGift = wants === null && gains(outlook, [], offered)
  return mayBeGift ? { type: 'answer', cards: [] } : { type: 'decline' }
}

export function chooseConfirmation(outlook: Outlook, { offered, returned }: Trade): Action {
  return { type: gains(outlook, offered, returned) ? 'confirm' : 'withdraw' }
}

function gains(outlook: Outlook, given: DevelopmentId[], got: DevelopmentId[]): boolean {
  return swapWorth(outlook, given, got) > outlook.weights.tradeMargin * outlook.level
}

export function swapWorth(outlook: Outlook, given: DevelopmentId[], got: DevelopmentId[]): number {
  const { hand } = outlook.view
  const after = hand.filter((card) => !given.includes(card)).concat(got)
  return handWorth(outlook, after) - handWorth(outlook, hand)
}
