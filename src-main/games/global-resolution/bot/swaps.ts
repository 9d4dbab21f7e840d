import type { Chance } from '../../../engine/chance.ts'
import type { Seat } from '../../../engine/game.ts'
import { at, best, range, sum } from '../../../engine/lists.ts'
import type { DevelopmentId } from '../content/developments.ts'
import { imagine } from '../model/imagine.ts'
import type { Trade } from '../model/state.ts'
import type { Action } from '../rules/moves/index.ts'
import { NORMAL } from './normal.ts'
import { outlookFrom, rivalries, type Outlook } from './outlook.ts'
import { bestPlans } from './plans.ts'
import { chooseAnswer, fairReturns, gains, swapped, swapWorth, type Cards } from './trades.ts'

/** For each imagined world, every seat's hand. */
export type Worlds = DevelopmentId[][][]

export const WORLDS = 12
/** How much of a change in its cards' own worths counts: beside our plan for the turn, and for a rival, with no plan. */
const BESIDE_A_PLAN = 0.7
const WITH_NO_PLAN = 1.4

export function imagineHands({ view }: Outlook, chance: Chance, worlds: number): Worlds {
  return range(worlds).map(() => imagine(view.ruleset, view, chance).hands)
}

/** What swaps would add to our hand, with the turn planned afresh for each. */
export function plannedGains(outlook: Outlook): (given: Cards, got: Cards) => number {
  const { view } = outlook
  const planned = (hand: Cards) => at(bestPlans({ ...outlook, view: { ...view, hand: [...hand] } }), 0).worth
  const before = planned(view.hand)
  const known = new Map<string, number>()
  return (given, got) => {
    const key = `${given.join()} ${got.join()}`
    const gain =
      known.get(key) ??
      BESIDE_A_PLAN * swapWorth(outlook, view.hand, given, got) +
        planned(swapped(view.hand, given, got)) -
        before
    known.set(key, gain)
    return gain
  }
}

/** What it costs us that a rival with this hand gets the cards that we give, for those that we get. */
export function costsOfHelping(
  outlook: Outlook,
  rival: Seat,
): (hand: Cards, given: Cards, got: Cards) => number {
  const theirs = outlookFrom(outlook.view, outlook.judgement, rival)
  const share = WITH_NO_PLAN * at(rivalries(outlook), rival)
  return (hand, given, got) => share * swapWorth(theirs, hand, got, given)
}

/** Of the fair cards, the one that does best for us, given that a proposer withdraws unless it gains. */
export function answerShrewdly(outlook: Outlook, trade: Trade, chance: Chance): Action {
  const { view } = outlook
  const { offered, wants } = trade
  const fair = [...fairReturns(outlook, view.hand, offered, wants)]
  if (fair.length < 2) return chooseAnswer(outlook, trade)
  const proposer = outlookFrom(view, NORMAL, view.seat)
  const hands = imagineHands(outlook, chance, WORLDS).map((world) => at(world, view.seat))
  const [gainOf, costOf] = [plannedGains(outlook), costsOfHelping(outlook, view.seat)]
  const edge = (card: DevelopmentId) =>
    sum(
      hands
        .filter((hand) => gains(proposer, hand, offered, [card]))
        .map((hand) => gainOf([card], offered) - costOf(hand, [card], offered)),
    )
  return { type: 'answer', cards: [best(fair, edge)] }
}

/** It must gain, and gain more than it costs to help the rival. */
export function confirmShrewdly(outlook: Outlook, { offered, returned }: Trade, chance: Chance): Action {
  const { decision } = outlook.view
  if (decision?.kind !== 'confirm') throw new Error('There is no trade to confirm.')
  const costOf = costsOfHelping(outlook, decision.rival)
  const costs = imagineHands(outlook, chance, WORLDS).map((world) =>
    costOf(at(world, decision.rival), offered, returned),
  )
  const gain = plannedGains(outlook)(offered, returned)
  return { type: gain > Math.max(0, sum(costs) / WORLDS) ? 'confirm' : 'withdraw' }
}
