import { at } from '../../../engine/lists.ts'
import type { Setup } from '../../../engine/module.ts'
import type { Orders } from '../../../engine/presenter.ts'
import { cashIn, DISASTER, holds } from '../content/assets.ts'
import { money } from '../content/figures.ts'
import { spendingPower } from '../model/finances.ts'
import { actor, handOf, hasOffice, minimumBid, onOffer } from '../model/queries.ts'
import { companyOf, isOn, type Ruleset } from '../model/ruleset.ts'
import type { View } from '../model/view.ts'
import { disasterInsurance } from '../optional-rules/disaster-insurance/rule.ts'
import { disasterRelief } from '../optional-rules/disaster-relief/rule.ts'
import type { GlobalizationRules } from '../rules/index.ts'
import { refusal, type Action, type ActionOf } from '../rules/moves/index.ts'
import { rulesetOf } from '../rules/ruleset-of.ts'
import type { BidOrder, Order } from './order.ts'

const VARIATION_ORDERS = [
  { rule: disasterInsurance, order: { id: 'insure' } },
  { rule: disasterRelief, order: { id: 'no-foreign-aid' } },
] as const

export function orders(setup: Setup) {
  const ruleset = rulesetOf(setup)
  const ifLegal = (view: View, action: Action | null) =>
    action && refusal(ruleset, view, action) === null ? action : null
  return {
    routine: routine(ruleset),
    label: (order) => label(ruleset, order),
    follow: (order, view) => ifLegal(view, answer(ruleset, order, view)),
    opening: (order, view) => (order.id === 'bid' ? ifLegal(view, answer(ruleset, order, view)) : null),
    before: (order, view, action) =>
      order.id === 'repay' && action.type === 'endTransactions' ? ifLegal(view, repayment(view)) : null,
    onlyMove: (view) => forcedPass(ruleset, view),
    lapsed: (order, view) => 'limit' in order && !isOnShow(order, view),
  } satisfies Orders<GlobalizationRules & { board: unknown; order: Order }>
}

function routine(ruleset: Ruleset): { order: Order; suggested: boolean }[] {
  return [
    { order: { id: 'pay-in-cash' }, suggested: true },
    { order: { id: 'repay' }, suggested: true },
    ...VARIATION_ORDERS.filter(({ rule }) => isOn(ruleset, rule)).map(({ order }) => ({
      order,
      suggested: false,
    })),
  ]
}

export function routineLabels(ruleset: Ruleset): string[] {
  return routine(ruleset).map(({ order }) => label(ruleset, order))
}

function label(ruleset: Ruleset, order: Order): string {
  switch (order.id) {
    case 'pay-in-cash':
      return 'Pay expenses and winning bids in cash when I have enough'
    case 'repay':
      return 'Repay what I can at the end of my turn'
    case 'insure':
      return 'Insure each halved draw when I hold a Disaster card'
    case 'no-foreign-aid':
      return 'Pledge nothing for regions where I have no office'
    default: {
      const { name } = companyOf(ruleset, order.company)
      return order.limit === 0 ? `Pass on ${name}` : `Bid up to ${money(order.limit)} for ${name}, then pass`
    }
  }
}

function answer(ruleset: Ruleset, order: Order, view: View): Action | null {
  const { stage } = view
  const seat = actor(view)
  switch (order.id) {
    case 'pay-in-cash':
      if (stage.name === 'expenses') return { type: 'payExpenses', borrow: 0 }
      return stage.name === 'paying' ? { type: 'payBid', borrow: 0, spend: [] } : null
    case 'repay':
      return null
    // It answers at once either way, so its speed tells rivals nothing.
    case 'insure':
      if (stage.name !== 'insurance') return null
      return { type: holds(handOf(view, seat), DISASTER) ? 'insure' : 'drawHalved' }
    case 'no-foreign-aid':
      return stage.name === 'appeal' && !hasOffice(view, seat, stage.region)
        ? { type: 'pledge', amount: 0 }
        : null
    default: {
      if (stage.name !== 'bidding' || !isOnShow(order, view)) return null
      const amount = minimumBid(ruleset, stage)
      return amount <= order.limit ? { type: 'bid', amount } : { type: 'pass' }
    }
  }
}

function forcedPass(ruleset: Ruleset, view: View): { action: Action; reason: string } | null {
  if (view.stage.name !== 'bidding') return null
  const seat = actor(view)
  const least = minimumBid(ruleset, view.stage)
  const most = spendingPower(ruleset, view, seat, handOf(view, seat))
  if (most >= least) return null
  const { name } = companyOf(ruleset, view.stage.company)
  const reason = `The lowest bid for ${name} was ${money(least)}, and you could pay at most ${money(most)}, so you were not asked.`
  return { action: { type: 'pass' }, reason }
}

/** In cash only: a Perceived Value card is never spent without being chosen. */
export function repayment(view: View): ActionOf<'repay'> {
  const { seat } = view.turn
  return {
    type: 'repay',
    amount: Math.min(at(view.players, seat).debt, cashIn(handOf(view, seat))),
    spend: [],
  }
}

/** Its company has been flipped or put up, and its auction is not over. */
function isOnShow({ company, round, seller }: BidOrder, view: View): boolean {
  const { stage } = view
  const isUp = (stage.name === 'choosing' || stage.name === 'bidding') && onOffer(stage).includes(company)
  return isUp && view.round === round && view.turn.seat === seller
}
