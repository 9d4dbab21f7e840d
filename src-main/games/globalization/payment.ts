import type { Seat } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import type { Action, ActionOf } from './actions.ts'
import { cashIn, perceivedValueIn, type Card, type Cards } from './assets.ts'
import { brokerPrice, credit, expenses, officePrice } from './books.ts'
import { companyOf } from './companies.ts'
import { FACTORY_PRICE, PERCEIVED_VALUE_PAYS, STREAMLINING_PRICE } from './figures.ts'
import type { Ruleset } from './ruleset.ts'
import type { Table } from './state.ts'

/** How a player chooses to pay. */
export interface Terms {
  /** Null borrows only what cash cannot cover. */
  borrow: number | null
  /** Perceived Value cards. */
  spend: readonly Card[]
}

export interface Payment {
  price: number
  /** Perceived Value cards. What they pay beyond the price is lost. */
  spent: Card[]
  cash: number
  borrowed: number
}

/** The actions that hand money to the Bank. */
export type PayingAction = Extract<Action, { borrow: unknown } | { spend: unknown }>

export function isPaying(action: Action): action is PayingAction {
  return 'borrow' in action || 'spend' in action
}

/** What is left of a price for cash and loans. */
export function afterPerceivedValue(price: number, cards: number): number {
  return Math.max(0, price - cards * PERCEIVED_VALUE_PAYS)
}

/** How a price would be met on these terms, whether or not the player can afford it. */
export function planPayment(price: number, hand: Readonly<Cards>, { borrow, spend }: Terms): Payment {
  const due = afterPerceivedValue(price, spend.length)
  const borrowed = borrow ?? Math.max(0, due - cashIn(hand))
  return { price, spent: [...spend], cash: Math.max(0, due - borrowed), borrowed }
}

/** How the seat would pay for an action, whether or not it is legal. */
export function paymentFor(
  ruleset: Ruleset,
  table: Table,
  seat: Seat,
  hand: Readonly<Cards>,
  action: PayingAction,
): Payment {
  const borrow = action.type === 'repay' ? 0 : action.borrow
  const spend = 'spend' in action ? action.spend : []
  return planPayment(priceOf(ruleset, table, seat, action), hand, { borrow, spend })
}

export function priceOf(ruleset: Ruleset, table: Table, seat: Seat, action: PayingAction): number {
  const { stage } = table
  switch (action.type) {
    case 'payExpenses':
      return expenses(ruleset, table, seat)
    case 'buildOffice':
      return officePrice(table, seat, action.region)
    case 'buildFactory':
      return FACTORY_PRICE
    case 'broker':
      return brokerPrice(ruleset, table, seat, action.company)
    case 'repay':
      return repayment(at(table.players, seat).debt, action)
    case 'buy':
      return stage.name === 'privateAuction' ? companyOf(ruleset, stage.company).value : 0
    case 'payBid':
      return stage.name === 'paying' ? stage.price : 0
    case 'streamline':
      return STREAMLINING_PRICE
  }
}

/** A Perceived Value card clears all the debt that it can, even if a smaller amount was named. */
function repayment(debt: number, { amount, spend }: ActionOf<'repay'>): number {
  return Math.max(amount, Math.min(debt, spend.length * PERCEIVED_VALUE_PAYS))
}

/** The most that the seat could pay for a purchase or bid: cash, Perceived Value cards and credit. */
export function spendingPower(ruleset: Ruleset, table: Table, seat: Seat, hand: Readonly<Cards>): number {
  return cashIn(hand) + perceivedValueIn(hand).length * PERCEIVED_VALUE_PAYS + credit(ruleset, table, seat)
}

/** The fewest of the cards offered, first ones first, that bring a price within `funds`. Null if all fall short. */
export function cardsNeeded(price: number, funds: number, offered: readonly Card[]): Card[] | null {
  const needed = Math.max(0, Math.ceil((price - funds) / PERCEIVED_VALUE_PAYS))
  return needed <= offered.length ? offered.slice(0, needed) : null
}
