import { best } from '../../../engine/lists.ts'
import type { Option, Prompt } from '../../../engine/prompt.ts'
import type { Sentence } from '../../../engine/sentence.ts'
import { counted } from '../../../engine/words.ts'
import type { Action } from '../actions.ts'
import { againstLoans, expenses } from '../books.ts'
import { companyOf, type CompanyId } from '../companies.ts'
import { money } from '../figures.ts'
import { netWorth } from '../net-worth.ts'
import { spendingPower } from '../payment.ts'
import type { Ruleset } from '../ruleset.ts'
import type { Bidding } from '../state.ts'
import { hasTurnToCome, isFinalRound, mayBid, minimumBid } from '../table.ts'
import { regionName } from '../world.ts'
import { companyEntry, industryIcon, targetOf } from './keys.ts'
import { menu } from './menu/index.ts'
import { borrowField, judged, moneyField, termsFields, usualTerms, withCardsNeeded } from './paying.ts'
import type { PublicScene, Scene } from './scene.ts'
import { insurancePrompt } from './variations/disaster-insurance.ts'
import { pledgePrompt } from './variations/disaster-relief.ts'
import { companyLine, eachRival, figure, say, term } from './words.ts'

export function prompt(scene: Scene): Prompt {
  const { stage } = scene.view
  switch (stage.name) {
    case 'insurance':
      return insurancePrompt(scene)
    case 'expenses':
      return expensesPrompt(scene)
    case 'transactions':
      return transactionsPrompt(scene)
    case 'appeal':
      return pledgePrompt(scene, stage)
    case 'privateAuction':
      return privatePrompt(scene, stage.company)
    case 'choosing':
      return choosingPrompt(scene, stage.flipped)
    case 'bidding':
      return biddingPrompt(scene, stage)
    case 'paying':
      return payingPrompt(scene, stage.company, stage.price)
    case 'over':
      throw new RangeError('The game is over, so there is nothing to ask.')
  }
}

function expensesPrompt(scene: Scene): Prompt {
  const { ruleset, view, seat, player, holdings } = scene
  const owed = expenses(ruleset, view, seat)
  const action: Action = { type: 'payExpenses', borrow: null }
  return {
    kind: 'expenses',
    eyebrow: 'Your turn · expenses',
    title: `Pay ${money(owed)}`,
    subtitle: `For ${counted(player.companies.length, 'company', 'companies')} · you hold ${money(holdings.cash)}`,
    icon: 'expenses',
    entry: 'expenses',
    notes: [],
    layout: 'cards',
    options: [{ id: 'pay', label: 'Pay the Bank', action, fields: borrowField(scene, owed) }],
    initial: 'pay',
  }
}

function transactionsPrompt(scene: Scene): Prompt {
  const { ruleset, view, seat, holdings } = scene
  const loans = againstLoans(ruleset, view, seat) ? 'No loans' : 'Loans go on'
  return {
    kind: 'transactions',
    eyebrow: hasTurnToCome(ruleset, view, seat) ? 'Your turn' : 'Your last turn',
    title: 'Transactions',
    subtitle: `${money(holdings.cash)} in cash · worth ${money(netWorth(ruleset, holdings))}`,
    icon: 'transactions',
    entry: 'transactions',
    notes: isFinalRound(ruleset, view)
      ? [say`${loans} in the ${term('final round', 'final-round')}, and a debtor cannot win.`]
      : [],
    layout: 'menu',
    options: menu(scene),
    initial: 'end',
  }
}

function aboutCompany(
  { ruleset }: PublicScene,
  id: CompanyId,
): Pick<Prompt, 'title' | 'subtitle' | 'icon' | 'entry' | 'layout'> {
  const company = companyOf(ruleset, id)
  return {
    title: company.name,
    subtitle: companyLine(company),
    icon: industryIcon(company),
    entry: companyEntry(id),
    layout: 'cards',
  }
}

/** The option, with a way out beside it. Where it is refused, the way out is the only choice. */
function takeOrLeave(
  option: Option,
  decline: { label: string; action: Action },
): Pick<Prompt, 'options' | 'initial' | 'decline'> {
  if (option.refusal === undefined) return { options: [option], initial: option.id, decline }
  return { options: [option, { id: 'leave', ...decline, fields: [] }], initial: 'leave' }
}

function purchase(scene: Scene, type: 'buy' | 'payBid', label: string, price: number): Option {
  const action = withCardsNeeded(scene, { type, ...usualTerms() })
  return judged(scene, action, { id: type, label, action, fields: termsFields(scene, price) })
}

function privatePrompt(scene: Scene, company: CompanyId): Prompt {
  const { value } = companyOf(scene.ruleset, company)
  return {
    kind: 'privateAuction',
    eyebrow: 'Private auction · yours alone',
    ...aboutCompany(scene, company),
    notes: [],
    ...takeOrLeave(purchase(scene, 'buy', 'Buy at its value', value), {
      label: 'Decline',
      action: { type: 'decline' },
    }),
  }
}

function payingPrompt(scene: Scene, company: CompanyId, price: number): Prompt {
  return {
    kind: 'paying',
    eyebrow: 'Public auction · you won',
    ...aboutCompany(scene, company),
    notes: [],
    options: [purchase(scene, 'payBid', `Pay your bid of ${money(price)}`, price)],
    initial: 'payBid',
  }
}

function choosingPrompt(scene: Scene, flipped: CompanyId[]): Prompt {
  const { ruleset, view, seat, holdings } = scene
  const options = flipped.map((id): Option => {
    const company = companyOf(ruleset, id)
    const action: Action = { type: 'chooseCompany', company: id }
    return {
      id: `company-${id}`,
      label: company.name,
      summary: `${regionName(company.region)} · ${money(company.value)}${mayBid(ruleset, view, seat, id) ? '' : ' · no office'}`,
      icon: industryIcon(company),
      action,
      fields: [],
      target: targetOf.company(id),
    }
  })
  const appeal = (id: CompanyId) =>
    mayBid(ruleset, view, seat, id)
      ? netWorth(ruleset, { ...holdings, companies: [...holdings.companies, id] })
      : -Infinity
  return {
    kind: 'choosing',
    eyebrow: 'Public auction · your pick',
    title: 'Put one up for sale',
    subtitle: 'The others go under the deck',
    icon: 'auction',
    entry: 'auction',
    notes: [],
    layout: 'cards',
    options,
    initial: `company-${best(flipped, appeal)}`,
  }
}

function biddingPrompt(scene: Scene, bidding: Bidding): Prompt {
  const { ruleset, view, seat, hand } = scene
  const option = bidOption(ruleset, bidding, spendingPower(ruleset, view, seat, hand))
  return bidPrompt(scene, bidding, judged(scene, option.action, option))
}

export function bidOption(ruleset: Ruleset, bidding: Bidding, limit: number): Option & { action: Action } {
  const min = minimumBid(ruleset, bidding)
  const field = moneyField({ key: 'amount', label: 'Your bid', min, max: Math.max(min, limit), step: 1 })
  return { id: 'bid', label: 'Bid', action: { type: 'bid', amount: min }, fields: [field] }
}

export function bidPrompt(scene: PublicScene, bidding: Bidding, option: Option): Prompt {
  return {
    kind: 'bidding',
    eyebrow: 'Public auction · your bid',
    ...aboutCompany(scene, bidding.company),
    notes: [rivalBidders(scene, bidding)],
    ...takeOrLeave(option, { label: 'Pass', action: { type: 'pass' } }),
  }
}

function rivalBidders(scene: PublicScene, { company, high, passed }: Bidding): Sentence {
  const { ruleset, view } = scene
  const standing = (rival: number): Sentence => {
    if (high?.seat === rival) return say`leads at ${figure(high.amount)}`
    if (passed.includes(rival)) return ['passed']
    if (view.players[rival]?.defaulted) return ['is out']
    return [mayBid(ruleset, view, rival, company) ? 'may bid' : 'has no office']
  }
  return eachRival(scene, standing)
}
