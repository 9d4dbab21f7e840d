import type { Chance } from '../../../engine/chance.ts'
import type { Seat } from '../../../engine/game.ts'
import { at, best } from '../../../engine/lists.ts'
import { softmax } from '../../../engine/softmax.ts'
import { developmentCard, raises, type DevelopmentId } from '../content/developments.ts'
import { OFFERS_A_TURN, PLAYS_A_TURN } from '../content/limits.ts'
import { TRAITS, type Trait } from '../content/stats.ts'
import { rivalsOf } from '../model/queries.ts'
import type { Trade } from '../model/state.ts'
import type { Action } from '../rules/moves/index.ts'
import { cardWorth, handWorth, worstFirst } from './cards.ts'
import { worth, type Outlook } from './outlook.ts'

export type Cards = readonly DevelopmentId[]

/** So as not to pester, Normal looks for an offer in this many turns of 100, and needs this surplus in levels. */
const OFFER_PERCENT = 20
const LEAST_SURPLUS = 1.5
/** In levels. Whoever confirms a trade gains by it, even if we cannot see how. */
const LEAST_GAIN = 0.3

/** The card that we can spare, to the rival who needs it most. */
export function chooseOffer(outlook: Outlook, chance: Chance): Action {
  if (hasOffered(outlook) || chance.die(100) > OFFER_PERCENT) return { type: 'pass' }
  const spare = worstFirst(outlook).slice(0, -PLAYS_A_TURN)
  if (spare.length === 0) return { type: 'pass' }
  const offers = rivalsOf(outlook.view, outlook.seat).flatMap((target) =>
    spare.map((card) => ({
      target,
      card,
      surplus: cardWorth(outlook, card, target) - cardWorth(outlook, card),
    })),
  )
  const { target, card, surplus } = best(offers, (offer) => offer.surplus)
  return surplus > LEAST_SURPLUS * outlook.level ? offerOf(outlook, target, [card]) : { type: 'pass' }
}

/** No bot makes a second offer in a turn. */
export function hasOffered({ player }: Outlook): boolean {
  return player.offers < OFFERS_A_TURN
}

export function offerOf(outlook: Outlook, target: Seat, cards: DevelopmentId[]): Action {
  return { type: 'offer', target, cards, wants: neediest(outlook) }
}

export function neediest({ player }: Outlook): Trait {
  return best(TRAITS, (trait) => -player[trait])
}

export function chooseAnswer(outlook: Outlook, { offered, wants }: Trade): Action {
  const { hand } = outlook.view
  const [card] = fairReturns(outlook, hand, offered, wants)
  if (card !== undefined) return { type: 'answer', cards: [card] }
  const mayBeGift = wants === null && gains(outlook, hand, [], offered)
  return mayBeGift ? { type: 'answer', cards: [] } : { type: 'decline' }
}

/**
 * A fair card matches the offer's worth to the proposer, or raises the trait asked for.
 * Gives those that still leave us better off, once we have counted what they gain. The most helpful come first.
 */
export function* fairReturns(
  outlook: Outlook,
  hand: Cards,
  offered: Cards,
  wants: Trait | null,
  reluctance = reluctanceOf(outlook),
): Generator<DevelopmentId> {
  const toProposer = (card: DevelopmentId) => cardWorth(outlook, card, outlook.view.seat)
  const asked = Math.max(...offered.map(toProposer))
  const wanted = hand.filter(
    (card) => toProposer(card) >= asked || (wants && raises(developmentCard(card), wants)),
  )
  wanted.sort((one, other) => toProposer(other) - toProposer(one))
  const least = handWorth(outlook, hand) + outlook.weights.tradeMargin * outlook.level
  const grudge = (card: DevelopmentId) =>
    reluctance * Math.max(LEAST_GAIN * outlook.level, toProposer(card) - asked)
  for (const card of wanted)
    if (handWorth(outlook, swapped(hand, [card], offered)) - grudge(card) > least) yield card
}

/** The share of the proposer's gain that counts as our loss. It grows with its lead, and with its pestering. */
export function reluctanceOf(outlook: Outlook): number {
  const { view, weights } = outlook
  const standings = softmax(view.players.map((player) => worth(outlook, player) / weights.leadScale))
  const { recentOffers = 0 } = at(view.players, view.seat)
  const rivals = view.players.length - 1
  const lead = Math.max(0, at(standings, view.seat) * view.players.length - 1) / rivals
  return weights.stinginess / rivals + weights.envy * lead + weights.weariness * recentOffers
}

export function chooseConfirmation(outlook: Outlook, { offered, returned }: Trade): Action {
  return { type: gains(outlook, outlook.view.hand, offered, returned) ? 'confirm' : 'withdraw' }
}

export function gains(outlook: Outlook, hand: Cards, given: Cards, got: Cards): boolean {
  return swapWorth(outlook, hand, given, got) > outlook.weights.tradeMargin * outlook.level
}

export function swapWorth(outlook: Outlook, hand: Cards, given: Cards, got: Cards): number {
  return handWorth(outlook, swapped(hand, given, got)) - handWorth(outlook, hand)
}

export function swapped(hand: Cards, given: Cards, got: Cards): Cards {
  const after = hand.filter((card) => !given.includes(card))
  after.push(...got)
  return after
}
