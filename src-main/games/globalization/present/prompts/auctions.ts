import { best } from '../../../../engine/lists.ts'
import type { Option, Prompt } from '../../../../engine/prompt.ts'
import type { Sentence } from '../../../../engine/sentence.ts'
import type { CompanyId } from '../../content/companies.ts'
import { money } from '../../content/figures.ts'
import { regionName } from '../../content/regions.ts'
import { spendingPower } from '../../model/finances.ts'
import { mayBid, minimumBid, sitsOut } from '../../model/queries.ts'
import { companyOf, type Ruleset } from '../../model/ruleset.ts'
import type { Bidding } from '../../model/state.ts'
import { bidAfterPassing } from '../../optional-rules/bid-after-passing/rule.ts'
import type { Action } from '../../rules/moves/index.ts'
import { companyEntry, industryIcon, targetOf } from '../keys.ts'
import type { PublicScene, Scene } from '../scene.ts'
import { candidateColumn, gainFrom, largestBidderGain, stakesOf } from '../threats/gains.ts'
import { companyLine, eachRival, figure, say, term } from '../words.ts'
import { judged, moneyField, termsFields, usualTerms, withCardsNeeded } from './paying.ts'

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

export function privatePrompt(scene: Scene, company: CompanyId): Prompt {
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

export function payingPrompt(scene: Scene, company: CompanyId, price: number): Prompt {
  return {
    kind: 'paying',
    eyebrow: 'Public auction · you won',
    ...aboutCompany(scene, company),
    notes: [],
    options: [purchase(scene, 'payBid', `Pay your bid of ${money(price)}`, price)],
    initial: 'payBid',
  }
}

export function choosingPrompt(scene: Scene, flipped: CompanyId[]): Prompt {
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
      column: candidateColumn(scene, id),
    }
  })
  // One that the player may bid for, or else the one that does least for the rivals.
  const appeal = (id: CompanyId) =>
    mayBid(ruleset, view, seat, id) ? gainFrom(ruleset, holdings, id) : -largestBidderGain(scene, id)
  return {
    kind: 'choosing',
    eyebrow: 'Public auction · your pick',
    title: 'Put one up for sale',
    subtitle: 'Each shows what it would add to a bidder’s worth',
    icon: 'auction',
    entry: 'auction',
    notes: [],
    layout: 'cards',
    options,
    initial: `company-${best(flipped, appeal)}`,
  }
}

export function biddingPrompt(scene: Scene, bidding: Bidding): Prompt {
  const { ruleset, view, seat, hand } = scene
  const option = bidOption(ruleset, bidding, spendingPower(ruleset, view, seat, hand))
  const prompt = bidPrompt(scene, bidding, judged(scene, option.action, option))
  if (ruleset.passIsFinal || !prompt.decline) return prompt
  // As an option, a pass has a preview, and so can be made a standing order.
  return {
    ...prompt,
    options: [...prompt.options, { id: 'leave', ...prompt.decline, label: 'Stay out', fields: [] }],
  }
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
    notes: [
      rivalBidders(scene, bidding),
      ...(scene.ruleset.passIsFinal
        ? []
        : [
            say`A pass is ${term('not final', bidAfterPassing.id)}: each new bid reopens the auction to all.`,
          ]),
    ],
    stakes: stakesOf(scene, bidding),
    ...takeOrLeave(option, { label: 'Pass', action: { type: 'pass' } }),
  }
}

function rivalBidders(scene: PublicScene, { company, high, passed }: Bidding): Sentence {
  const { ruleset, view } = scene
  const standing = (rival: number): Sentence => {
    if (high?.seat === rival) return say`leads at ${figure(high.amount)}`
    if (passed.includes(rival)) return ['passed']
    if (sitsOut(ruleset, view, rival)) return ['is out']
    return [mayBid(ruleset, view, rival, company) ? 'may bid' : 'has no office']
  }
  return eachRival(scene, standing)
}
