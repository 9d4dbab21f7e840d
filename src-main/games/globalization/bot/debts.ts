import { PERCEIVED_VALUE_PAYS } from '../content/figures.ts'
import { afterPerceivedValue, cardsNeeded } from '../model/payment.ts'
import type { Action, ActionOf } from '../rules/moves/index.ts'
import type { Judge } from './judge.ts'
import { loanFor } from './purchases.ts'

export function payExpenses(judge: Judge): Action {
  const { cash, expenses } = judge.now
  const borrow = loanFor(judge, judge.now, expenses)
  return { type: 'payExpenses', borrow: borrow > Math.max(0, expenses - cash) ? borrow : null }
}

/** The repayment that clears all debt with the fewest Perceived Value cards, if any does. */
function clearing({ now: { debt, cash, portfolio } }: Judge): ActionOf<'repay'> | null {
  const spend = debt > 0 ? cardsNeeded(debt, cash, portfolio.cards) : null
  return spend && { type: 'repay', amount: debt, spend }
}

export function repaymentToKnock(judge: Judge): ActionOf<'repay'> | null {
  const { ruleset, now } = judge
  const action = judge.final ? null : clearing(judge)
  if (!action) return null
  const cards = action.spend.length
  const cleared = now.paying(afterPerceivedValue(now.debt, cards), -now.debt, cards)
  return cleared.netWorth >= ruleset.knockTarget ? action : null
}

/** On the last turn every card goes toward the debt if it must. Before that, only cash does. */
export function repayment(judge: Judge): Action | null {
  const { debt, cash, portfolio } = judge.now
  const action = judge.final ? clearing(judge) : null
  if (action) {
    const idle = Math.min(portfolio.idle, Math.ceil(debt / PERCEIVED_VALUE_PAYS))
    return idle > action.spend.length ? { ...action, spend: portfolio.cards.slice(0, idle) } : action
  }
  const amount = Math.min(debt, cash - judge.cashToKeep(judge.now))
  return amount > 0 ? { type: 'repay', amount, spend: [] } : null
}
