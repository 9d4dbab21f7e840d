import { at, sum } from '../../../engine/lists.ts'
import { cashIn } from '../content/assets.ts'
import { againstLoans, credit, expenses } from '../model/finances.ts'
import { planPayment, type Payment } from '../model/payment.ts'
import type { Play } from '../model/play.ts'
import { pay, payCash } from './bank.ts'

export function chargeExpenses(play: Play): void {
  const { ruleset, state } = play
  const { seat } = state.turn
  const { hand } = at(state.players, seat)
  state.stage = { name: 'expenses' }
  const owed = expenses(ruleset, state, seat)
  const cash = cashIn(hand)
  const canBorrow = credit(ruleset, state, seat)

  // A hand with no cash is still asked, or the others would learn that it has none.
  const hasChoice = canBorrow > 0 && cash + canBorrow >= owed && sum(hand) > 0
  if (owed === 0) state.stage = { name: 'transactions' }
  else if (cash < owed && againstLoans(ruleset, state, seat)) goIntoDefault(play, owed, cash)
  else if (!hasChoice) settleExpenses(play, planPayment(owed, hand, { borrow: null, spend: [] }))
}

export function settleExpenses({ state, log }: Play, payment: Payment): void {
  const { seat } = state.turn
  pay(state, seat, payment)
  log?.push({ type: 'paidExpenses', seat, payment })
  state.stage = { name: 'transactions' }
}

function goIntoDefault({ ruleset, state, log }: Play, owed: number, paid: number): void {
  const { seat } = state.turn
  payCash(state, seat, paid)
  at(state.players, seat).defaulted = true
  log?.push({ type: 'defaulted', seat, owed, paid })
  if (ruleset.defaultersPlayOn) state.stage = { name: 'transactions' }
}
