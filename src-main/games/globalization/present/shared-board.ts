import type { Setup } from '../../../engine/module.ts'
import type { Audience } from '../../../engine/presenter.ts'
import type { Preview, Prompt } from '../../../engine/prompt.ts'
import type { SharedBoard } from '../../../engine/shared-board.ts'
import type { Action } from '../actions.ts'
import { credit } from '../books.ts'
import { companyOf } from '../companies.ts'
import { money } from '../figures.ts'
import type { Order } from '../orders/order.ts'
import { rulesetOf, type Ruleset } from '../ruleset.ts'
import type { Appeal, Bidding, View } from '../state.ts'
import { minimumBid } from '../table.ts'
import { disasterRelief, stillNeeded } from '../variations/disaster-relief.ts'
import { theRegion } from '../world.ts'
import { moneyField } from './paying.ts'
import { aboutBidding } from './prompt.ts'
import type { GlobalizationTypes } from './types.ts'
import { pledgeLabel } from './variations/disaster-relief.ts'

/** The bidder's real limit would tell the table what they hold, so the field stops at a round figure. */
const highestBid = 999

export function sharedBoard(setup: Setup): SharedBoard<GlobalizationTypes> {
  const ruleset = rulesetOf(setup)
  return {
    prompt(view, audience) {
      const { stage } = view
      if (stage.name === 'appeal') return openAppeal(view, stage)
      return stage.name === 'bidding' ? openBidding(ruleset, view, stage, audience) : null
    },
    preview: (view, action) =>
      view.stage.name === 'appeal' ? previewPledge(view, action) : previewBid(ruleset, view, action),
  }
}

function openBidding(ruleset: Ruleset, view: View, bidding: Bidding, audience: Audience): Prompt {
  const min = minimumBid(ruleset, bidding)
  const action: Action = { type: 'bid', amount: min }
  const field = moneyField({ key: 'amount', label: 'Your bid', min, max: Math.max(min, highestBid), step: 1 })
  return {
    ...aboutBidding({ ruleset, view, audience, seat: bidding.bidder }, bidding),
    options: [{ id: 'bid', label: 'Bid', action, fields: [field] }],
    initial: 'bid',
    decline: { label: 'Pass', action: { type: 'pass' } },
  }
}

function previewBid(ruleset: Ruleset, view: View, action: Action): Preview<Order> {
  if (view.stage.name !== 'bidding' || action.type !== 'bid') {
    return {
      refusal: action.type === 'pass' ? null : 'You can only bid or pass.',
      confirm: 'Pass',
      facts: [],
    }
  }
  const least = minimumBid(ruleset, view.stage)
  return {
    refusal: action.amount < least ? `The least that you can bid is ${money(least)}.` : null,
    confirm: `Bid ${money(action.amount)}`,
    facts: [
      { label: 'Company value', value: money(companyOf(ruleset, view.stage.company).value) },
      { label: 'You may borrow', value: money(credit(ruleset, view, view.stage.bidder)) },
    ],
  }
}

/** The pledge starts at nothing, since any other sum might be more than the pledger holds. */
function openAppeal(view: View, { region }: Appeal): Prompt {
  const needed = stillNeeded(view)
  const action: Action = { type: 'pledge', amount: 0 }
  const field = moneyField({ key: 'amount', label: 'Your pledge', min: 0, max: needed, step: 5 })
  return {
    kind: 'appeal',
    eyebrow: `${disasterRelief.name} · your pledge`,
    title: `Relieve ${theRegion(region)}`,
    subtitle: `${money(needed)} still needed`,
    icon: 'relief',
    entry: disasterRelief.id,
    notes: [],
    layout: 'cards',
    options: [{ id: 'pledge', label: 'Pledge cash', action, fields: [field] }],
    initial: 'pledge',
    decline: { label: 'Pass', action },
  }
}

function previewPledge(view: View, action: Action): Preview<Order> {
  if (action.type !== 'pledge') return { refusal: 'You can only pledge.', confirm: 'Pledge', facts: [] }
  const needed = stillNeeded(view)
  return {
    refusal: action.amount > needed ? `Only ${money(needed)} is needed.` : null,
    confirm: pledgeLabel(action.amount),
    facts: [{ label: 'Still needed after this', value: money(Math.max(0, needed - action.amount)) }],
  }
}
