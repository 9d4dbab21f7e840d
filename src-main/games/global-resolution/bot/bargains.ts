import type { Chance } from '../../../engine/chance.ts'
import type { Seat } from '../../../engine/game.ts'
import { at, best, range, sum } from '../../../engine/lists.ts'
import type { Action } from '../actions.ts'
import { DEVELOPMENTS, type DevelopmentId } from '../data/developments.ts'
import { PLAYS_A_TURN } from '../data/limits.ts'
import type { Stats } from '../data/stats.ts'
import { rivalsOf } from '../world.ts'
import { cardWorth } from './cards.ts'
import type { Outlook } from './outlook.ts'
import { cardsToOffer, offerOf } from './trades.ts'

/** A rival holds several cards, so the best that it can spare us is likely to be in this top share of the deck. */
const HOPED_SHARE = 0.25
/** The top share of the deck that would improve on a rival's usual play. */
const STRONG_SHARE = 0.4
const MOST_CARDS = 3

const DECK = range(DEVELOPMENTS.length)

/**
 * Offers several middling cards for a good one, and only when the hand badly lacks one. The margin is
 * in levels of the first turn, so most offers come early, when they pay best.
 */
export function seekBargain(outlook: Outlook, chance: Chance): Action {
  const { view, weights, seat } = outlook
  const spare = cardsToOffer(outlook, chance)
  if (spare.length === 0 || hopedGain(outlook) <= (weights.offerMargin * view.lastTurn) / 4)
    return { type: 'pass' }
  const offers = rivalsOf(view, seat).map((target) => ({ target, lot: lotFor(outlook, target, spare) }))
  const { target, lot } = best(offers, (offer) => sum(offer.lot.map(({ worth }) => worth)))
  return lot.length > 0
    ? offerOf(
        outlook,
        target,
        lot.map(({ card }) => card),
      )
    : { type: 'pass' }
}

/** What a good card from a rival would add, in place of the worst that we would otherwise play. */
export function hopedGain(outlook: Outlook): number {
  const { view, player } = outlook
  const others = bestFirst(
    outlook,
    player,
    DECK.filter((card) => !view.hand.includes(card)),
  )
  const hoped = others.slice(0, HOPED_SHARE * others.length).map(({ worth }) => worth)
  return sum(hoped) / hoped.length - (bestFirst(outlook, player, view.hand)[PLAYS_A_TURN - 1]?.worth ?? 0)
}

/** The spare cards that the rival would like most, short of any that would help it as much as the trade helps us. */
function lotFor(outlook: Outlook, target: Seat, spare: DevelopmentId[]) {
  const rival = at(outlook.view.players, target)
  const usual = at(bestFirst(outlook, rival, DECK), Math.floor(STRONG_SHARE * DECK.length)).worth
  return bestFirst(outlook, rival, spare)
    .filter(({ worth }) => worth <= usual)
    .slice(0, MOST_CARDS)
}

function bestFirst(outlook: Outlook, stats: Stats, cards: readonly DevelopmentId[]) {
  const rated = cards.map((card) => ({ card, worth: cardWorth(outlook, stats, card) }))
  return rated.sort((one, other) => other.worth - one.worth)
}
