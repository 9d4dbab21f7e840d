import { at } from '../../engine/lists.ts'
import type { Action } from './actions.ts'
import {
  ACTION_CARDS,
  BROKER,
  cashIn,
  DISASTER,
  holds,
  LAWYER,
  perceivedValueIn,
  type Card,
} from './assets.ts'
import { brokerPrice, credit, expenses, officePrice } from './books.ts'
import { companyOf } from './companies.ts'
import { FACTORY_PRICE, MAX_DISASTERS } from './figures.ts'
import { cardsNeeded, spendingPower } from './payment.ts'
import { actorOf, againstBroker, shortOfKnock, type Actor } from './refusal.ts'
import type { Ruleset } from './ruleset.ts'
import type { Bidding, View } from './state.ts'
import { companyDeckSize, isFinalRound, minimumBid } from './table.ts'
import { insuranceAnswers } from './variations/disaster-insurance.ts'
import { pledges } from './variations/disaster-relief.ts'
import { REGIONS } from './world.ts'

const RAISES = [0, 5, 20]

/** Each legal move of the seat whose view this is. Purchases are paid the ordinary way, and bids are a few. */
export function candidates(ruleset: Ruleset, view: View): Action[] {
  const player = actorOf(ruleset, view)
  const { stage } = view
  switch (stage.name) {
    case 'insurance':
      return insuranceAnswers(player)
    case 'expenses':
      return waysToPayExpenses(player)
    case 'transactions':
      return transactions(player)
    case 'appeal':
      return pledges(player)
    case 'privateAuction': {
      const spend = purseOf(player)(companyOf(ruleset, stage.company).value)
      return spend ? [{ type: 'buy', borrow: null, spend }, { type: 'decline' }] : [{ type: 'decline' }]
    }
    case 'choosing':
      return stage.flipped.map((company) => ({ type: 'chooseCompany', company }))
    case 'bidding':
      return bids(player, stage)
    case 'paying':
      return [{ type: 'payBid', borrow: null, spend: purseOf(player)(stage.price) ?? [] }]
    case 'over':
      return []
  }
}

/** Gives the Perceived Value cards that a price would take, or null if it is out of reach. */
type Purse = (price: number) => Card[] | null

function purseOf({ ruleset, view, seat, hand }: Actor): Purse {
  const funds = cashIn(hand) + credit(ruleset, view, seat)
  const cards = perceivedValueIn(hand)
  return (price) => (price <= funds ? [] : cardsNeeded(price, funds, cards))
}

function waysToPayExpenses({ ruleset, view, seat }: Actor): Action[] {
  const most = Math.min(expenses(ruleset, view, seat), credit(ruleset, view, seat))
  return [null, most].map((borrow) => ({ type: 'payExpenses', borrow }))
}

function bids({ ruleset, view, seat, hand }: Actor, bidding: Bidding): Action[] {
  const least = minimumBid(ruleset, bidding)
  const most = spendingPower(ruleset, view, seat, hand)
  const actions: Action[] = [{ type: 'pass' }]
  for (const raise of RAISES) if (least + raise <= most) actions.push({ type: 'bid', amount: least + raise })
  return actions
}

function transactions(player: Actor): Action[] {
  const { ruleset, view, seat, hand } = player
  const { companies, debt } = at(view.players, seat)
  const purse = purseOf(player)
  const actions: Action[] = [{ type: 'endTransactions' }]
  listBuildings(actions, player, purse)
  if (holds(hand, LAWYER)) listSuits(actions, player)
  if (holds(hand, DISASTER)) listDisasters(actions, view)
  if (holds(hand, BROKER)) listBrokers(actions, player, purse)
  if (companyDeckSize(view) > 0) {
    for (const card of ACTION_CARDS) if (holds(hand, card)) actions.push({ type: 'privateAuction', card })
  }
  if (view.turn.wentPublic === null)
    for (const company of companies) actions.push({ type: 'goPublic', company })
  if (debt > 0) listRepayments(actions, player, debt)
  else if (!isFinalRound(ruleset, view) && shortOfKnock(player) <= 0) actions.push({ type: 'knock' })
  for (const rule of ruleset.optionalRules) actions.push(...(rule.transactions?.(player) ?? []))
  return actions
}

function listBuildings(actions: Action[], { view, seat }: Actor, purse: Purse): void {
  const { offices, companies } = at(view.players, seat)
  for (let region = 0; region < REGIONS.length; region++) {
    const spend = offices.includes(region) ? null : purse(officePrice(view, seat, region))
    if (spend) actions.push({ type: 'buildOffice', region, borrow: null, spend })
  }
  for (const company of companies) {
    const spend = view.factories.includes(company) ? null : purse(FACTORY_PRICE)
    if (spend) actions.push({ type: 'buildFactory', company, borrow: null, spend })
  }
}

function listSuits(actions: Action[], { view, seat }: Actor): void {
  view.players.forEach(({ handSize }, rival) => {
    if (rival !== seat && handSize > 0) actions.push({ type: 'sue', rival })
  })
}

function listDisasters(actions: Action[], { disasters }: View): void {
  for (let region = 0; region < REGIONS.length && disasters.length < MAX_DISASTERS; region++) {
    if (!disasters.includes(region)) actions.push({ type: 'placeDisaster', region })
  }
  for (let region = 0; region < REGIONS.length; region++) {
    if (disasters.includes(region)) actions.push({ type: 'clearDisaster', region })
  }
}

function listBrokers(actions: Action[], player: Actor, purse: Purse): void {
  const { ruleset, view, seat } = player
  for (const { company } of view.publicCompanies) {
    const spend = againstBroker(player, company) ? null : purse(brokerPrice(ruleset, view, seat, company))
    if (spend) actions.push({ type: 'broker', company, borrow: null, spend })
  }
}

function listRepayments(actions: Action[], { hand }: Actor, debt: number): void {
  const amount = Math.min(debt, cashIn(hand))
  if (amount > 0) actions.push({ type: 'repay', amount, spend: [] })
  for (const card of perceivedValueIn(hand)) actions.push({ type: 'repay', amount, spend: [card] })
}
