import { at, best, sum } from '../../../engine/lists.ts'
import type { Action, ActionOf } from '../actions.ts'
import { BROKER, DISASTER, LAWYER, type Card } from '../assets.ts'
import { candidates } from '../candidates.ts'
import { PERCEIVED_VALUE_PAYS } from '../figures.ts'
import { unseenAssets, unseenCompanies } from '../imagine.ts'
import { holdingsOf, netWorth } from '../net-worth.ts'
import { cardsNeeded, priceOf } from '../payment.ts'
import { companyOf } from '../ruleset.ts'
import { privateAuctionGain } from './auctions.ts'
import type { Judge } from './judge.ts'
import {
  floating,
  playing,
  takingOver,
  withDisasters,
  withFactory,
  withOffice,
  type Prospect,
} from './prospect.ts'
import { purchase, spareFirst } from './purchases.ts'

interface Move {
  action: Action
  /** The judge's worth after it, less what it hands to rivals. */
  worth: number
}

/** Knocks as soon as it can. Otherwise it makes the best move until none gains, and then repays. */
export function transact(judge: Judge): Action {
  const legal = candidates(judge.ruleset, judge.view)
  const knocking = legal.find(({ type }) => type === 'knock') ?? repaymentToKnock(judge)
  if (knocking) return knocking
  const move = best(
    legal.flatMap((action) => appraise(judge, action) ?? []),
    ({ worth }) => worth,
  )
  return move.action.type === 'endTransactions' ? (repayment(judge) ?? move.action) : move.action
}

function appraise(judge: Judge, action: Action): Move | null {
  const { ruleset, view, now, weights } = judge
  const leadingTo = (prospect: Prospect, bonus = 0) => ({ action, worth: judge.worth(prospect) + bonus })
  switch (action.type) {
    case 'endTransactions':
      return leadingTo(now)
    case 'buildOffice':
      return buying(judge, action, withOffice(now, action.region))
    case 'buildFactory':
      return buying(judge, action, withFactory(now, action.company))
    case 'broker': {
      const after = takingOver(playing(now, [BROKER]), action.company)
      return buying(judge, action, after, relief(judge, after))
    }
    case 'goPublic': {
      const { ipo } = companyOf(ruleset, action.company)
      const after = floating(now, action.company, ipo * weights.cardCash)
      return leadingTo(after, ipo * weights.cardPromise + relief(judge, after))
    }
    case 'placeDisaster':
    case 'clearDisaster': {
      const others = view.disasters.filter((region) => region !== action.region)
      const disasters = action.type === 'placeDisaster' ? [...others, action.region] : others
      const after = withDisasters(playing(now, [DISASTER]), disasters)
      return leadingTo(after, relief(judge, after))
    }
    case 'sue':
      return leadingTo(playing(now, [LAWYER]), damages(judge, action))
    case 'privateAuction': {
      const possible =
        view.unseenCompanyCount > 0 ? unseenCompanies(ruleset, view) : view.seenCompanies.slice(0, 1)
      return leadingTo(playing(now, [action.card]), privateAuctionGain(judge, possible))
    }
    default:
      return null
  }
}

function buying(
  judge: Judge,
  action: ActionOf<'buildOffice' | 'buildFactory' | 'broker'>,
  gained: Prospect,
  bonus = 0,
): Move | null {
  const bought = purchase(judge, gained, priceOf(judge.ruleset, judge.view, gained.seat, action))
  return bought && { action: { ...action, ...bought.terms }, worth: bought.worth + bonus }
}

/** How far a move sets the rivals back. */
function relief(judge: Judge, after: Prospect): number {
  return judge.threat(judge.view) - judge.threat(after.table)
}

/** A card gained, and one that the rival loses, unless a Lawyer defends. */
function damages({ view, weights }: Judge, { rival }: ActionOf<'sue'>): number {
  const unseen = unseenAssets(view)
  const undefended = (1 - at(unseen, LAWYER) / sum(unseen)) ** at(view.players, rival).handSize
  return undefended * (weights.cardCash + weights.cardPromise) * (1 + weights.rivalry)
}

/** The repayment that clears all debt with the fewest of these cards, if any does. */
function clearing({ view, now }: Judge, cards: readonly Card[]): ActionOf<'repay'> | null {
  const { debt } = at(view.players, now.seat)
  const spend = debt > 0 ? cardsNeeded(debt, now.cash, cards) : null
  return spend && { type: 'repay', amount: debt, spend }
}

function repaymentToKnock(judge: Judge): Action | null {
  const { ruleset, view, now } = judge
  const action = judge.final ? null : clearing(judge, spareFirst(judge.idleCards(now), now.hand))
  if (!action) return null
  const fromCards = Math.min(action.amount, action.spend.length * PERCEIVED_VALUE_PAYS)
  const worth = netWorth(ruleset, holdingsOf(view, now.seat, playing(now, action.spend).hand)) + fromCards
  return worth >= ruleset.knockTarget ? action : null
}

/** On the last turn every card goes toward the debt if it must. Before that, only cash does. */
function repayment(judge: Judge): Action | null {
  const { view, now } = judge
  const { debt } = at(view.players, now.seat)
  if (judge.final) {
    const idle = judge.idleCards(now).slice(0, Math.ceil(debt / PERCEIVED_VALUE_PAYS))
    const action = clearing(judge, spareFirst(judge.idleCards(now), now.hand))
    if (action) return idle.length > action.spend.length ? { ...action, spend: idle } : action
  }
  const amount = Math.min(debt, now.cash - judge.cashToKeep(now))
  return amount > 0 ? { type: 'repay', amount, spend: [] } : null
}
