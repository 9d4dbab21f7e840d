import { SeededChance, type Chance } from '../../../engine/chance.ts'
import type { Seat } from '../../../engine/game.ts'
import { at, sum } from '../../../engine/lists.ts'
import type { DevelopmentId } from '../content/developments.ts'
import { PLAYS_A_TURN } from '../content/limits.ts'
import { rivalsOf } from '../model/queries.ts'
import type { Action } from '../rules/moves/index.ts'
import { worstFirst } from './cards.ts'
import { NORMAL } from './normal.ts'
import { outlookFrom, type Outlook } from './outlook.ts'
import { costsOfHelping, imagineHands, plannedGains, WORLDS, type Worlds } from './swaps.ts'
import { fairReturns, hasOffered, neediest, offerOf, reluctanceOf, swapWorth, type Cards } from './trades.ts'

interface Offer {
  target: Seat
  cards: DevelopmentId[]
}

/** The least edge among five rivals, where a good offer is easier to find. */
const CROWDED_EDGE = 0.5
/** A shorter game asks as much of an offer as one of this length, or small gains would bring too many. */
const FEWEST_TURNS = 15
/** A lot never holds the best cards of a hand, which are for playing. */
const CARDS_KEPT = PLAYS_A_TURN
const MOST_CARDS = 4
/** Every offer is tried roughly in a few worlds, and the best of them with care. */
const FIRST_WORLDS = 3
const SHORT_LIST = 6
/** One offer is cheap to price, and few worlds may hold no trade at all. */
const WORLDS_FOR_A_REASON = 100

/** The offer that should gain most, over what it gives a dangerous rival, in hands imagined for each. */
export function seekBargain(outlook: Outlook, chance: Chance): Action {
  const { view, seat, level, weights } = outlook
  const rivals = rivalsOf(view, seat)
  // In levels of the first turn. So there are few offers, and they come early, when they pay best.
  const inLevels = weights.leastEdge + ((CROWDED_EDGE - weights.leastEdge) * (rivals.length - 1)) / 4
  const least = (inLevels * Math.max(view.lastTurn, FEWEST_TURNS)) / 4
  if (hasAskedLately(outlook) || level < least) return { type: 'pass' }
  const lots = lotsFrom(worstFirst(outlook).slice(0, -CARDS_KEPT))
  if (lots.length === 0) return { type: 'pass' }
  const trials = view.players.map((_, target) => trialsWith(outlook, target))
  const tried = (offers: Offer[], worlds: Worlds, gainOf: (given: Cards, got: Cards) => number) =>
    offers
      .map(({ target, cards }) => {
        const edges = at(trials, target)(worlds, cards).map(({ got, cost }) => {
          const gain = gainOf(cards, got)
          return gain > 0 ? gain - cost : 0
        })
        return { target, cards, edge: sum(edges) / worlds.length }
      })
      .sort((one, other) => other.edge - one.edge)
  const likely = tried(
    rivals.flatMap((target) => lots.map((cards) => ({ target, cards }))),
    imagineHands(outlook, chance, FIRST_WORLDS),
    (given, got) => swapWorth(outlook, view.hand, given, got),
  ).slice(0, SHORT_LIST)
  const { target, cards, edge } = at(
    tried(likely, imagineHands(outlook, chance, WORLDS), plannedGains(outlook)),
    0,
  )
  return edge > least ? offerOf(outlook, target, cards) : { type: 'pass' }
}

/** So as not to pester, it waits until its last offer is forgotten. A game that keeps no count goes by the turn. */
function hasAskedLately(outlook: Outlook): boolean {
  const { recentOffers = outlook.view.turn % 2 } = outlook.player
  return recentOffers > 0 || hasOffered(outlook)
}

/** What an offer should add to our hand, if it comes to a trade. */
export function hopedGain(outlook: Outlook, { target, cards }: Offer): number {
  const worlds = imagineHands(outlook, SeededChance.from('hope'), WORLDS_FOR_A_REASON)
  const gainOf = plannedGains(outlook)
  const gains = trialsWith(outlook, target)(worlds, cards)
    .map(({ got }) => gainOf(cards, got))
    .filter((gain) => gain > 0)
  return sum(gains) / Math.max(1, gains.length)
}

/** The answers to a lot, and what each would do for the rival at our cost. Any rival is taken to answer as Normal would. */
function trialsWith(outlook: Outlook, target: Seat) {
  const answering = outlookFrom(outlook.view, NORMAL, target)
  const reluctance = reluctanceOf(answering)
  const costOf = costsOfHelping(outlook, target)
  const wants = neediest(outlook)
  return (worlds: Worlds, lot: DevelopmentId[]) =>
    worlds.flatMap((hands) => {
      const hand = at(hands, target)
      const [card] = fairReturns(answering, hand, lot, wants, reluctance)
      return card === undefined ? [] : { got: [card], cost: costOf(hand, lot, [card]) }
    })
}

/** Every small set of these cards. */
function lotsFrom(spare: DevelopmentId[]): DevelopmentId[][] {
  const lots: DevelopmentId[][] = [[]]
  for (const card of spare)
    lots.push(...lots.filter((lot) => lot.length < MOST_CARDS).map((lot) => [...lot, card]))
  return lots.slice(1)
}
