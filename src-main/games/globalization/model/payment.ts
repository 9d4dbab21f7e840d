import { cashIn, type Card, type Cards } from '../content/assets.ts'
import { PERCEIVED_VALUE_PAYS } from '../content/figures.ts'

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

/** The fewest of the cards offered, first ones first, that bring a price within `funds`. Null if all fall short. */
export function cardsNeeded(price: number, funds: number, offered: readonly Card[]): Card[] | null {
  const needed = Math.max(0, Math.ceil((price - funds) / PERCEIVED_VALUE_PAYS))
  return needed <= offered.length ? offered.slice(0, needed) : null
}
