import type { Setup } from '../../../engine/module.ts'
import type { Orders } from '../../../engine/presenter.ts'
import { at } from '../../../engine/lists.ts'
import type { Action } from '../actions.ts'
import { cashIn } from '../assets.ts'
import { money } from '../figures.ts'
import type { GlobalizationTypes } from '../present/types.ts'
import { refusal } from '../refusal.ts'
import { companyOf, rulesetOf, type Ruleset } from '../ruleset.ts'
import type { View } from '../state.ts'
import { handOf, minimumBid } from '../table.ts'
import type { BidOrder, Order } from './order.ts'

export { orderSchema } from './order.ts'

export function orders(setup: Setup): Orders<GlobalizationTypes> {
  const ruleset = rulesetOf(setup)
  const ifLegal = (view: View, action: Action | null) =>
    action && refusal(ruleset, view, action) === null ? action : null
  return {
    routine: [
      { order: { id: 'pay-in-cash' }, suggested: true },
      { order: { id: 'repay' }, suggested: true },
    ],
    label: (order) => label(ruleset, order),
    follow: (order, view) => ifLegal(view, answer(ruleset, order, view)),
    before: (order, view, action) =>
      order.id === 'repay' && action.type === 'endTransactions' ? ifLegal(view, repayment(view)) : null,
    lapsed: (order, view) => order.id === 'bid' && !isItsAuction(order, view),
  }
}

function label(ruleset: Ruleset, order: Order): string {
  switch (order.id) {
    case 'pay-in-cash':
      return 'Pay expenses and winning bids in cash when I have enough'
    case 'repay':
      return 'Repay what I can at the end of my turn'
    case 'bid':
      return `Bid up to ${money(order.limit)} for ${companyOf(ruleset, order.company).name}, then pass`
  }
}

function answer(ruleset: Ruleset, order: Order, view: View): Action | null {
  const { stage } = view
  if (order.id === 'pay-in-cash' && stage.name === 'expenses') return { type: 'payExpenses', borrow: 0 }
  if (order.id === 'pay-in-cash' && stage.name === 'paying') return { type: 'payBid', borrow: 0, spend: [] }
  if (order.id !== 'bid' || stage.name !== 'bidding' || !isItsAuction(order, view)) return null
  const amount = minimumBid(ruleset, stage)
  return amount <= order.limit ? { type: 'bid', amount } : { type: 'pass' }
}

/** In cash only: a Perceived Value card is never spent without being chosen. */
function repayment(view: View): Action {
  const { seat } = view.turn
  return {
    type: 'repay',
    amount: Math.min(at(view.players, seat).debt, cashIn(handOf(view, seat))),
    spend: [],
  }
}

function isItsAuction({ company, round, seller }: BidOrder, view: View): boolean {
  const { stage } = view
  return (
    stage.name === 'bidding' && stage.company === company && view.round === round && view.turn.seat === seller
  )
}
