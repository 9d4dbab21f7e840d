import { best } from '../../../engine/lists.ts'
import type { CompanyId } from '../content/companies.ts'
import { mayBid, minimumBid } from '../model/queries.ts'
import { companyOf } from '../model/ruleset.ts'
import type { Bidding } from '../model/state.ts'
import type { Action } from '../rules/moves/index.ts'
import type { Judge } from './judge.ts'
import { bargain, purchase } from './purchases.ts'
import type { Rival } from './rivals.ts'

/** Raises are at least this, and land on its multiples, so that an auction is soon over. */
const BID_STEP = 5
/** They are also at least this share of the bid that they beat. */
const LEAST_RAISE = 0.1

export function contenders({ ruleset, view, rivals }: Judge, company: CompanyId): Rival[] {
  return rivals.filter(({ now }) => mayBid(ruleset, view, now.seat, company))
}

/** The harm in the company going, at its printed value, to whichever of these rivals is most feared with it. */
function harm(judge: Judge, company: CompanyId, rivals: readonly Rival[]): number {
  const { value } = companyOf(judge.ruleset, company)
  let most = 0
  for (const { now, weight } of rivals) {
    most = Math.max(most, weight * (judge.rivalWorth(now.buying(company)) - judge.rivalWorth(now) - value))
  }
  return most
}

/** What putting a company up for auction is worth. */
function merit(judge: Judge, company: CompanyId): number {
  const { ruleset, view, now, weights } = judge
  const rivals = contenders(judge, company)
  if (!mayBid(ruleset, view, now.seat, company)) return -weights.gift * harm(judge, company, rivals)
  const share = rivals.length > 0 ? weights.contested : 1
  return bargain(judge, company) * share - weights.exposure * harm(judge, company, rivals)
}

export function chooseCompany(judge: Judge, flipped: readonly CompanyId[]): Action {
  const choices = flipped.map((company) => ({ type: 'chooseCompany', company }) as const)
  return best(choices, (choice) => merit(judge, choice.company) + judge.liking(judge.view, choice))
}

export function bidOrPass(judge: Judge, bidding: Bidding): Action {
  const { company, high, passed } = bidding
  const rivals = contenders(judge, company).filter(({ now }) => !passed.includes(now.seat))
  const denial = judge.weights.denial * harm(judge, company, rivals)
  const gained = judge.now.buying(company)
  const { value } = companyOf(judge.ruleset, company)
  const isWorth = (price: number) => {
    const bought = purchase(judge, gained, price)
    return bought !== null && bought.gain + denial > judge.weights.thrift * (price - value)
  }

  const least = lowestBid(judge, bidding)
  if (!isWorth(least)) return { type: 'pass' }
  if (!high) return { type: 'bid', amount: least }
  let limit = least
  while (isWorth(limit + BID_STEP)) limit += BID_STEP
  return { type: 'bid', amount: stepUp(least + (limit - least) * judge.weights.jump) }
}

/** The least that a bot will bid. */
export function lowestBid({ ruleset }: Judge, bidding: Bidding): number {
  const { high } = bidding
  return high
    ? stepUp(high.amount + Math.max(BID_STEP, high.amount * LEAST_RAISE))
    : minimumBid(ruleset, bidding)
}

function stepUp(amount: number): number {
  return Math.ceil(amount / BID_STEP) * BID_STEP
}

export function payBid(judge: Judge, company: CompanyId, price: number): Action {
  const bought = purchase(judge, judge.now.buying(company), price)
  if (!bought) throw new RangeError('A winning bid can always be paid.')
  return { type: 'payBid', borrow: bought.borrow, spend: bought.spend }
}

export function buyOrDecline(judge: Judge, company: CompanyId): Action {
  const bought = purchase(judge, judge.now.buying(company), companyOf(judge.ruleset, company).value)
  if (!bought || bought.gain <= 0) return { type: 'decline' }
  return { type: 'buy', borrow: bought.borrow, spend: bought.spend }
}
