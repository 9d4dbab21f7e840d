import type { Seat } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import type { Action } from './actions.ts'
import { ACTION_CARDS, BROKER, cardName, DISASTER, holds, LAWYER, type Card, type Cards } from './assets.ts'
import { companyOf, type CompanyId } from './companies.ts'
import { MAX_DISASTERS, money } from './figures.ts'
import { holdingsOf, netWorth } from './net-worth.ts'
import { paymentRefusal } from './payment-refusal.ts'
import { isPaying, spendingPower } from './payment.ts'
import type { Ruleset } from './ruleset.ts'
import type { Stage, Table, View } from './state.ts'
import {
  actor,
  companyDeckSize,
  handOf,
  hasOffice,
  isFinalRound,
  listingOf,
  minimumBid,
  stageOf,
} from './table.ts'
import { againstAppeal, againstPledge, againstSurplus } from './variations/disaster-relief.ts'
import { againstStreamlining } from './variations/streamlining.ts'
import { theRegion, type RegionId } from './world.ts'

type Reason = string | null

/** The seat that is to act, with all that it knows. */
export interface Actor {
  ruleset: Ruleset
  view: View
  seat: Seat
  hand: Readonly<Cards>
}

export function actorOf(ruleset: Ruleset, view: View): Actor {
  const seat = actor(view)
  return { ruleset, view, seat, hand: handOf(view, seat) }
}

const STAGE_OF: Record<Action['type'], Stage['name']> = {
  payExpenses: 'expenses',
  buildOffice: 'transactions',
  buildFactory: 'transactions',
  sue: 'transactions',
  placeDisaster: 'transactions',
  clearDisaster: 'transactions',
  broker: 'transactions',
  privateAuction: 'transactions',
  goPublic: 'transactions',
  repay: 'transactions',
  knock: 'transactions',
  endTransactions: 'transactions',
  buy: 'privateAuction',
  decline: 'privateAuction',
  chooseCompany: 'choosing',
  bid: 'bidding',
  pass: 'bidding',
  payBid: 'paying',
  insure: 'insurance',
  drawHalved: 'insurance',
  appeal: 'transactions',
  pledge: 'appeal',
  streamline: 'transactions',
}

const WAITING_FOR: Record<Stage['name'], string> = {
  insurance: 'Decide on your draw first.',
  expenses: 'Pay your expenses first.',
  transactions: 'That cannot be done during Transactions.',
  appeal: 'An appeal is under way: make your pledge.',
  privateAuction: 'Buy or decline the company from your private auction first.',
  choosing: 'Choose a company for the public auction first.',
  bidding: 'An auction is under way: bid or pass.',
  paying: 'Pay for the company that you won first.',
  over: 'The game is over.',
}

/** As much of a refusal as the whole table can see, with no hand on show. */
export function publicRefusal(ruleset: Ruleset, table: Table, action: Action): Reason {
  if (STAGE_OF[action.type] !== table.stage.name) return WAITING_FOR[table.stage.name]
  if (action.type === 'bid') return againstLowBid(ruleset, table, action.amount)
  return action.type === 'pledge' ? againstSurplus(table, action.amount) : null
}

/** Why the seat to act may not do this, or null. It reads that seat's view, so no reason can leak a secret. */
export function refusal(ruleset: Ruleset, view: View, action: Action): Reason {
  const plainToAll = publicRefusal(ruleset, view, action)
  if (plainToAll !== null) return plainToAll
  const player = actorOf(ruleset, view)
  const reason = ruleAgainst(player, action)
  if (reason !== null || !isPaying(action)) return reason
  return paymentRefusal(ruleset, view, player.seat, action)
}

function ruleAgainst(player: Actor, action: Action): Reason {
  switch (action.type) {
    case 'buildOffice':
      return againstOffice(player, action.region)
    case 'buildFactory':
      return againstFactory(player, action.company)
    case 'sue':
      return lacking(player, LAWYER) ?? againstSuing(player, action.rival)
    case 'placeDisaster':
      return lacking(player, DISASTER) ?? againstDisaster(player, action.region)
    case 'clearDisaster':
      return lacking(player, DISASTER) ?? againstClearing(player, action.region)
    case 'broker':
      return lacking(player, BROKER) ?? againstBroker(player, action.company)
    case 'privateAuction':
      return againstPrivateAuction(player, action.card)
    case 'goPublic':
      return againstGoingPublic(player, action.company)
    case 'knock':
      return againstKnocking(player)
    case 'chooseCompany':
      return againstChoosing(player, action.company)
    case 'bid':
      return againstHighBid(player, action.amount)
    case 'insure':
      return lacking(player, DISASTER)
    case 'appeal':
      return againstAppeal(player, action)
    case 'pledge':
      return againstPledge(player, action.amount)
    case 'streamline':
      return againstStreamlining(player, action)
    default:
      return null
  }
}

function lacking({ hand }: Actor, card: Card): Reason {
  return holds(hand, card) ? null : `You have no ${cardName(card)} card.`
}

function notOwned({ ruleset, view, seat }: Actor, company: CompanyId): Reason {
  if (at(view.players, seat).companies.includes(company)) return null
  const { name } = companyOf(ruleset, company)
  return listingOf(view, company) ? `${name} is a public company.` : `You do not own ${name}.`
}

function againstOffice({ view, seat }: Actor, region: RegionId): Reason {
  return hasOffice(view, seat, region) ? `You already have an office in ${theRegion(region)}.` : null
}

function againstFactory(player: Actor, company: CompanyId): Reason {
  const built = player.view.factories.includes(company)
  const { name } = companyOf(player.ruleset, company)
  return notOwned(player, company) ?? (built ? `${name} already has a factory.` : null)
}

function againstSuing({ view, seat }: Actor, rival: Seat): Reason {
  if (rival === seat) return 'You cannot sue yourself.'
  const sued = view.players[rival]
  if (!sued) return 'Nobody sits there.'
  return sued.handSize === 0 ? 'A player with no cards cannot be sued.' : null
}

function againstDisaster({ view }: Actor, region: RegionId): Reason {
  if (view.disasters.includes(region)) return `There is already a Disaster in ${theRegion(region)}.`
  return view.disasters.length >= MAX_DISASTERS ? `The board already has ${MAX_DISASTERS} Disasters.` : null
}

function againstClearing({ view }: Actor, region: RegionId): Reason {
  return view.disasters.includes(region) ? null : `There is no Disaster to clear in ${theRegion(region)}.`
}

export function againstBroker({ ruleset, view, seat }: Actor, company: CompanyId): Reason {
  const { name, region } = companyOf(ruleset, company)
  const listing = listingOf(view, company)
  if (!listing) return `${name} is not a public company.`
  if (view.turn.wentPublic === company)
    return `You took ${name} public this turn, so you cannot reclaim it yet.`
  if (listing.by === seat || hasOffice(view, seat, region)) return null
  return `You need an office in ${theRegion(region)} to take over ${name}.`
}

function againstPrivateAuction(player: Actor, card: Card): Reason {
  if (!ACTION_CARDS.includes(card)) return 'A private auction costs a Lawyer, a Disaster or a Broker.'
  return companyDeckSize(player.view) === 0 ? 'The Companies deck is empty.' : lacking(player, card)
}

function againstGoingPublic(player: Actor, company: CompanyId): Reason {
  if (player.view.turn.wentPublic !== null) return 'You have already taken a company public this turn.'
  return notOwned(player, company)
}

function againstKnocking(player: Actor): Reason {
  const { ruleset, view, seat } = player
  const { debt } = at(view.players, seat)
  if (isFinalRound(ruleset, view)) return 'The final round has already begun.'
  const short = shortOfKnock(player)
  if (short > 0) return `You need ${money(short)} more net worth to knock${debt > 0 ? ', and no debt' : ''}.`
  return debt > 0 ? `Repay your ${money(debt)} of debt before you knock.` : null
}

export function shortOfKnock({ ruleset, view, seat, hand }: Actor): number {
  return ruleset.knockTarget - netWorth(ruleset, holdingsOf(view, seat, hand))
}

function againstChoosing({ ruleset, view }: Actor, company: CompanyId): Reason {
  if (stageOf(view, 'choosing').flipped.includes(company)) return null
  return `${companyOf(ruleset, company).name} is not one of the flipped companies.`
}

function againstLowBid(ruleset: Ruleset, table: Table, amount: number): Reason {
  const least = minimumBid(ruleset, stageOf(table, 'bidding'))
  return amount < least ? `The lowest bid is ${money(least)}.` : null
}

function againstHighBid({ ruleset, view, seat, hand }: Actor, amount: number): Reason {
  const most = spendingPower(ruleset, view, seat, hand)
  return amount > most ? `You can pay at most ${money(most)}.` : null
}
