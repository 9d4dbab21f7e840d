import { best } from '../../../engine/lists.ts'
import { counted } from '../../../engine/words.ts'
import type { CompanyId } from '../content/companies.ts'
import { money } from '../content/figures.ts'
import { theRegion } from '../content/regions.ts'
import { credit } from '../model/finances.ts'
import { planPayment } from '../model/payment.ts'
import { perceivedValue } from '../model/perceived-value.ts'
import { mayBid, minimumBid } from '../model/queries.ts'
import { companyOf } from '../model/ruleset.ts'
import type { Bidding, Stage } from '../model/state.ts'
import { cardsFor, usualTerms } from '../present/prompts/paying.ts'
import type { Scene } from '../present/scene.ts'
import type { Advice } from './advice.ts'

/** How much of a Power Combination is worth bidding away to get it. */
const PREMIUM = 1 / 4

export function onChoice(scene: Scene, flipped: readonly CompanyId[]): Advice {
  const { ruleset, view, seat } = scene
  const value = (id: CompanyId) => companyOf(ruleset, id).value
  const open = flipped.filter((id) => mayBid(ruleset, view, seat, id))
  if (open.length === 0) {
    const company = best(flipped, (id) => -value(id))
    return {
      title: 'None for you this time',
      text:
        'You have no office in the region of any of these, but one must still go up for sale. ' +
        `Pick ${companyOf(ruleset, company).name}, since none is worth less.`,
      action: { type: 'chooseCompany', company },
    }
  }
  const company = best(open, (id) => combinationGain(scene, id) + value(id))
  const { name, region } = companyOf(ruleset, company)
  const gain = combinationGain(scene, company)
  const why =
    gain > 0
      ? `It would add ${money(gain)} in Power Combinations, the sets of companies that make up most of a fortune.`
      : 'It completes no Power Combination yet, but it would be one more company to take public.'
  return {
    title: 'Pick what is sold',
    text: `You choose the company for sale, and your office in ${theRegion(region)} lets you bid for ${name}. ${why}`,
    action: { type: 'chooseCompany', company },
  }
}

export function onBid(scene: Scene, bidding: Bidding): Advice {
  const { ruleset, view, seat, holdings } = scene
  const { name, value } = companyOf(ruleset, bidding.company)
  const gain = combinationGain(scene, bidding.company)
  const least = minimumBid(ruleset, bidding)
  const fair = value + gain * PREMIUM
  const worth = `${name} is worth ${money(value)}${gain > 0 ? `, and ${money(gain)} more to you in Power Combinations` : ''}.`
  // Only a Power Combination is worth a loan.
  const funds = holdings.cash + (gain > 0 ? credit(ruleset, view, seat) : 0)
  const limit = Math.min(fair, funds)
  if (least > limit) {
    const why =
      least > fair
        ? `At ${money(least)} it is getting dear, so pass.`
        : `With ${money(holdings.cash)} in cash, a bid of ${money(least)} would stretch you too far, so pass.`
    return { title: 'Let it go', text: `${worth} ${why}`, action: { type: 'pass' } }
  }
  if (bidding.high) {
    return {
      title: 'Outbid your rival',
      text: `${worth} Your rival leads at ${money(bidding.high.amount)}, so go to ${money(limit)} and no higher.`,
      action: { type: 'bid', amount: limit },
    }
  }
  const text = `${worth} ${whyOpen(scene, least)}`
  return { title: 'Make a bid', text, action: { type: 'bid', amount: least } }
}

function whyOpen({ view, seat, holdings }: Scene, bid: number): string {
  if (bid > holdings.cash)
    return `You hold only ${money(holdings.cash)}, but the Bank lends against what you own, so open at ${money(bid)}.`
  return view.turn.seat === seat
    ? 'Bidding opens at a company’s value, so offer just that.'
    : 'You may bid in your rival’s auctions too, so open at its value.'
}

export function onPayment(scene: Scene, { company, price }: Extract<Stage, { name: 'paying' }>): Advice {
  const { name, revenue, expense } = companyOf(scene.ruleset, company)
  const terms = { ...usualTerms(), spend: cardsFor(scene, price) }
  const { borrowed } = planPayment(price, scene.hand, terms)
  const books = `${name} will draw you ${counted(revenue, 'card')} a turn, and cost ${money(expense)} in expenses.`
  const next =
    borrowed > 0
      ? `The Bank lends you the ${money(borrowed)} that you lack: repay it soon, as debt gathers interest.`
      : 'Pay, then find the Power Combinations tracker: it lists what you have and what is near, and public companies count too.'
  return { title: 'It is yours', text: `${books} ${next}`, action: { type: 'payBid', ...terms } }
}

export function onPrivateAuction({ ruleset, holdings }: Scene, company: CompanyId): Advice {
  const { name, value } = companyOf(ruleset, company)
  const offer = `Nobody can bid against you here, so ${name} costs just its value of ${money(value)}.`
  const title = 'A private auction'
  return value <= holdings.cash
    ? { title, text: `${offer} You have the cash, so buy it.`, action: { type: 'buy', ...usualTerms() } }
    : {
        title,
        text: `${offer} That is more than your cash, so decline and stay clear of a loan.`,
        action: { type: 'decline' },
      }
}

function combinationGain({ ruleset, holdings }: Scene, company: CompanyId): number {
  const owning = { ...holdings, companies: [...holdings.companies, company] }
  return perceivedValue(ruleset, owning) - perceivedValue(ruleset, holdings)
}
