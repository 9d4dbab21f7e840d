import { at } from '../../../engine/lists.ts'
import { credit, spendingPower } from '../model/finances.ts'
import { actor, handOf, isFinalRound, mayBid, minimumBid } from '../model/queries.ts'
import { companyOf, type Ruleset } from '../model/ruleset.ts'
import type { View } from '../model/view.ts'
import { paymentFor, type Action } from '../rules/moves/index.ts'

// The moves that each style is known by.

/** What a shut-out bid adds to a company's printed value, in $M. */
const SHUT_OUT = 10

/** A disaster, or a suit against the one rival who holds most cards. */
export function isRaid(_: Ruleset, view: View, action: Action): boolean {
  if (action.type !== 'sue') return action.type === 'placeDisaster'
  const { handSize } = at(view.players, action.rival)
  return view.players.every(
    (other, seat) => seat === actor(view) || seat === action.rival || other.handSize < handSize,
  )
}

/** A factory, built with no debt. */
export function isExpansion(ruleset: Ruleset, view: View, action: Action): boolean {
  const { debt } = at(view.players, actor(view))
  return action.type === 'buildFactory' && debt === 0 && !isOnCredit(ruleset, view, action)
}

export function isOnCredit(ruleset: Ruleset, view: View, action: Action): boolean {
  return (purchaseIn(ruleset, view, action)?.borrowed ?? 0) > 0
}

/** Borrows in place of paying cash, except in the final round. */
export function onCredit(ruleset: Ruleset, view: View, action: Action): Action {
  const payment = purchaseIn(ruleset, view, action)
  if (!payment || !('borrow' in action) || isFinalRound(ruleset, view)) return action
  const most = credit(ruleset, view, actor(view))
  return { ...action, borrow: Math.min(most, payment.cash + payment.borrowed) }
}

function purchaseIn(ruleset: Ruleset, view: View, action: Action) {
  if (!('borrow' in action) || action.type === 'payExpenses') return null
  const seat = actor(view)
  return paymentFor(ruleset, view, seat, handOf(view, seat), action)
}

/** Putting up a company of an industry that it is in already, or opening above the printed value. */
export function isCornering(ruleset: Ruleset, view: View, action: Action): boolean {
  const { stage, players } = view
  if (action.type === 'chooseCompany') {
    const { industry } = companyOf(ruleset, action.company)
    return at(players, actor(view)).companies.some((own) => companyOf(ruleset, own).industry === industry)
  }
  return (
    action.type === 'bid' &&
    stage.name === 'bidding' &&
    !stage.high &&
    action.amount >= minimumBid(ruleset, stage) + SHUT_OUT
  )
}

/** Opens high where a rival may yet bid, except in the final round. */
export function shuttingOut(ruleset: Ruleset, view: View, action: Action): Action {
  const { stage, players } = view
  if (action.type !== 'bid' || stage.name !== 'bidding' || stage.high || isFinalRound(ruleset, view))
    return action
  const seat = actor(view)
  const amount = minimumBid(ruleset, stage) + SHUT_OUT
  const isContested = players.some(
    (_, rival) =>
      rival !== seat && !stage.passed.includes(rival) && mayBid(ruleset, view, rival, stage.company),
  )
  return isContested && amount <= spendingPower(ruleset, view, seat, handOf(view, seat))
    ? { type: 'bid', amount }
    : action
}
