import type { Seat } from '../../../engine/game.ts'
import { best } from '../../../engine/lists.ts'
import type { Action } from '../actions.ts'
import type { CompanyId } from '../companies.ts'
import { companyOf } from '../ruleset.ts'
import type { Bidding } from '../state.ts'
import { mayBid, minimumBid } from '../table.ts'
import type { Judge } from './judge.ts'
import { withCompany } from './prospect.ts'
import { purchase } from './purchases.ts'

/** Raises are at least this, and land on its multiples, so that an auction is soon over. */
const BID_STEP = 5

/** What buying at this price adds. Below zero when it is a bad buy or out of reach. */
function gainAt(judge: Judge, company: CompanyId, price: number): number {
  const bought = purchase(judge, withCompany(judge.now, company), price)
  return bought ? bought.worth - judge.present : -Infinity
}

function contenders({ ruleset, view, rivals }: Judge, company: CompanyId): Seat[] {
  return rivals.filter((rival) => mayBid(ruleset, view, rival, company))
}

/** The harm in the company going, at its printed value, to whichever of these rivals wants it most. */
function harm(judge: Judge, company: CompanyId, rivals: readonly Seat[]): number {
  const { value } = companyOf(judge.ruleset, company)
  const gains = rivals.map((seat) => {
    const { table } = withCompany({ ...judge.now, seat }, company)
    return judge.rivalWorth(table, seat) - judge.rivalWorth(judge.view, seat) - value
  })
  return (judge.weights.rivalry * Math.max(0, ...gains)) / judge.rivals.length
}

export function chooseCompany(judge: Judge, flipped: readonly CompanyId[]): Action {
  const { ruleset, view, now, weights } = judge
  const company = best(flipped, (id) => {
    const rivals = contenders(judge, id)
    const gain = mayBid(ruleset, view, now.seat, id) ? gainAt(judge, id, companyOf(ruleset, id).value) : 0
    return Math.max(0, gain) * (rivals.length > 0 ? weights.contested : 1) - harm(judge, id, rivals)
  })
  return { type: 'chooseCompany', company }
}

export function bidOrPass(judge: Judge, bidding: Bidding): Action {
  const { company, high, passed } = bidding
  const rivals = contenders(judge, company).filter((rival) => !passed.includes(rival))
  const denial = harm(judge, company, rivals)
  const isWorth = (price: number) => gainAt(judge, company, price) + denial > 0

  const least = high ? stepUp(high.amount + BID_STEP) : minimumBid(judge.ruleset, bidding)
  if (!isWorth(least)) return { type: 'pass' }
  if (!high) return { type: 'bid', amount: least }
  let limit = least
  while (isWorth(limit + BID_STEP)) limit += BID_STEP
  return { type: 'bid', amount: stepUp(least + (limit - least) * judge.weights.jump) }
}

function stepUp(amount: number): number {
  return Math.ceil(amount / BID_STEP) * BID_STEP
}

export function payBid(judge: Judge, company: CompanyId, price: number): Action {
  const bought = purchase(judge, withCompany(judge.now, company), price)
  if (!bought) throw new RangeError('A winning bid can always be paid.')
  return { type: 'payBid', ...bought.terms }
}

export function buyOrDecline(judge: Judge, company: CompanyId): Action {
  const bought = purchase(judge, withCompany(judge.now, company), companyOf(judge.ruleset, company).value)
  if (!bought || bought.worth <= judge.present) return { type: 'decline' }
  return { type: 'buy', ...bought.terms }
}

/** What a private auction adds on average, over the companies that may be on top. */
export function privateAuctionGain(judge: Judge, possible: readonly CompanyId[]): number {
  const { ruleset, view, now } = judge
  let total = 0
  for (const company of possible) {
    if (!mayBid(ruleset, view, now.seat, company)) continue
    total += Math.max(0, gainAt(judge, company, companyOf(ruleset, company).value))
  }
  return total / possible.length
}
