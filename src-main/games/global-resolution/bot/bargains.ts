import { SeededChance, type Chance } from '../../../engine/chance.ts'
import type { Seat } from '../../../engine/game.ts'
import { at, best, range, sum } from '../../../engine/lists.ts'
import type { DevelopmentId } from '../content/developments.ts'
import { PLAYS_A_TURN } from '../content/limits.ts'
import { imagine } from '../model/imagine.ts'
import { rivalsOf } from '../model/queries.ts'
import type { Action } from '../rules/moves/index.ts'
import { worstFirst } from './cards.ts'
import { NORMAL } from './normal.ts'
import { outlookFrom, rivalries, type Outlook } from './outlook.ts'
import { fairReturn, gains, hasOffered, neediest, offerOf, reluctanceOf, swapWorth } from './trades.ts'

/** The least edge among five rivals, where a good offer is easier to find. */
const CROWDED_EDGE = 0.465
const MOST_CARDS = 3
const WORLDS = 10
/** One offer is cheap to price, and few worlds may hold no trade at all. */
const WORLDS_FOR_A_REASON = 100

/** The offer that should gain most, over what it gives a dangerous rival, in hands imagined for each. */
export function seekBargain(outlook: Outlook, chance: Chance): Action {
  const { view, seat, level, weights } = outlook
  const rivals = rivalsOf(view, seat)
  // In levels of the first turn. So there are few offers, and they come early, when they pay best.
  const inLevels = weights.leastEdge + ((CROWDED_EDGE - weights.leastEdge) * (rivals.length - 1)) / 4
  const least = (inLevels * view.lastTurn) / 4
  // So as not to pester, no rival is asked in two turns running.
  const targets = rivals.filter((rival) => (view.turn + rival) % 2 === 0)
  if (hasOffered(outlook) || targets.length === 0 || level < least) return { type: 'pass' }
  const lots = lotsFrom(worstFirst(outlook).slice(0, -PLAYS_A_TURN))
  if (lots.length === 0) return { type: 'pass' }
  const worlds = imagineHands(outlook, chance, WORLDS)
  const offers = targets.flatMap((target) => {
    const trial = trialsWith(outlook, target, worlds)
    const rivalry = at(rivalries(outlook), target)
    return lots.map((lot) => {
      const edge = sum(trial(lot).map(({ ours, theirs }) => ours - rivalry * theirs)) / WORLDS
      return { target, lot, edge }
    })
  })
  const { target, lot, edge } = best(offers, (offer) => offer.edge)
  return edge > least ? offerOf(outlook, target, lot) : { type: 'pass' }
}

/** What an offer should add to our hand, if it comes to a trade. */
export function hopedGain(
  outlook: Outlook,
  { target, cards }: { target: Seat; cards: DevelopmentId[] },
): number {
  const trades = trialsWith(
    outlook,
    target,
    imagineHands(outlook, SeededChance.from('hope'), WORLDS_FOR_A_REASON),
  )(cards)
  return sum(trades.map(({ ours }) => ours)) / Math.max(1, trades.length)
}

function imagineHands({ view }: Outlook, chance: Chance, worlds: number): DevelopmentId[][][] {
  return range(worlds).map(() => imagine(view.ruleset, view, chance).hands)
}

/** Each side's gain, in the worlds where a lot comes to a trade. Any rival is taken to answer as Normal would. */
function trialsWith(outlook: Outlook, target: Seat, worlds: DevelopmentId[][][]) {
  const { view, judgement } = outlook
  const answering = outlookFrom(view, NORMAL, target)
  const reluctance = reluctanceOf(answering)
  const rival = outlookFrom(view, judgement, target)
  return (lot: DevelopmentId[]) =>
    worlds.flatMap((hands) => {
      const hand = at(hands, target)
      const card = fairReturn(answering, hand, lot, neediest(outlook), reluctance)
      if (card === null || !gains(outlook, view.hand, lot, [card])) return []
      return { ours: swapWorth(outlook, view.hand, lot, [card]), theirs: swapWorth(rival, hand, [card], lot) }
    })
}

/** Every small set of these cards. */
function lotsFrom(spare: DevelopmentId[]): DevelopmentId[][] {
  const lots: DevelopmentId[][] = [[]]
  for (const card of spare)
    lots.push(...lots.filter((lot) => lot.length < MOST_CARDS).map((lot) => [...lot, card]))
  return lots.slice(1)
}
