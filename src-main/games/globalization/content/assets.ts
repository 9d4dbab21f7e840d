import { at, sum } from '../../../engine/lists.ts'
import { BANK_PILE } from './figures.ts'

/** A kind of Asset card: an index into `ASSET_CARDS`. */
export type Card = number
/** A hand or a pile: how many of each kind it holds, indexed by `Card`. */
export type Cards = number[]

export interface AssetCard {
  name: string
  type: 'capital' | 'action' | 'perceivedValue'
  /** Its worth as cash. */
  cash: number
  copies: number
  /** The optional rule that brings it in. The rulebook's own cards name none. */
  rule?: string
}

/** Saves and actions hold these indices, so a new card goes last, and names its rule. */
export const ASSET_CARDS: readonly AssetCard[] = [
  { name: '$1M', type: 'capital', cash: 1, copies: 25 },
  { name: '$5M', type: 'capital', cash: 5, copies: 30 },
  { name: '$10M', type: 'capital', cash: 10, copies: 30 },
  { name: '$50M', type: 'capital', cash: 50, copies: 1 },
  { name: 'Lawyer', type: 'action', cash: 0, copies: 6 },
  { name: 'Disaster', type: 'action', cash: 0, copies: 6 },
  { name: 'Broker', type: 'action', cash: 0, copies: 6 },
  // Each Patent has an id of its own, so that a player can pick one or both from a list.
  { name: 'Patent', type: 'perceivedValue', cash: 0, copies: 1 },
  { name: 'Patent', type: 'perceivedValue', cash: 0, copies: 1 },
  { name: 'Ad Campaign', type: 'perceivedValue', cash: 0, copies: 1 },
  { name: 'Trade Secret', type: 'perceivedValue', cash: 0, copies: 1 },
  { name: 'Synergy', type: 'perceivedValue', cash: 0, copies: 1 },
  { name: 'Price Gouging', type: 'perceivedValue', cash: 0, copies: 1 },
]

const ONE = 0
export const FIVE = 1
const TEN = 2
const FIFTY = 3
export const LAWYER = 4
export const DISASTER = 5
export const BROKER = 6
export const PATENTS: readonly Card[] = [7, 8]
export const AD_CAMPAIGN = 9
export const TRADE_SECRET = 10
export const SYNERGY = 11
export const PRICE_GOUGING = 12

/** Largest first. */
export const CAPITAL_CARDS: readonly Card[] = [FIFTY, TEN, FIVE, ONE]
export const BANK_CARDS: readonly Card[] = [TEN, FIVE, ONE]
export const ACTION_CARDS: readonly Card[] = [LAWYER, DISASTER, BROKER]
export const PERCEIVED_VALUE_CARDS: readonly Card[] = [
  ...PATENTS,
  AD_CAMPAIGN,
  TRADE_SECRET,
  SYNERGY,
  PRICE_GOUGING,
]

export const PRINTED_CARDS = ASSET_CARDS.filter(({ rule }) => rule === undefined)

/** The cash on an average card of the printed deck as it is first shuffled, with the Bank set aside. */
export const AVERAGE_CARD =
  (sum(PRINTED_CARDS.map(({ cash, copies }) => cash * copies)) - BANK_PILE * sum(BANK_CARDS.map(cashValue))) /
  (sum(PRINTED_CARDS.map(({ copies }) => copies)) - BANK_PILE * BANK_CARDS.length)

/** The kinds of card that a game with these optional rules is dealt. */
export function cardsInPlay(rules: readonly string[]): Card[] {
  return ASSET_CARDS.flatMap(({ rule }, card) => (rule === undefined || rules.includes(rule) ? [card] : []))
}

/** Every copy of those kinds. It ends at the last of them, so a later card lengthens no pile of another game. */
export function boxOf(kinds: readonly Card[]): Cards {
  return ASSET_CARDS.slice(0, Math.max(...kinds) + 1).map(({ copies }, card) =>
    kinds.includes(card) ? copies : 0,
  )
}

const PRINTED_BOX = boxOf(cardsInPlay([]))

/** An empty pile, with a place for each kind in the box. */
export function noCards(box: Readonly<Cards>): Cards {
  return box.map(() => 0)
}

export function cardName(card: Card): string {
  return at(ASSET_CARDS, card).name
}

export function cashValue(card: Card): number {
  return at(ASSET_CARDS, card).cash
}

export function count(cards: Readonly<Cards>, card: Card): number {
  return cards[card] ?? 0
}

export function holds(cards: Readonly<Cards>, card: Card): boolean {
  return count(cards, card) > 0
}

export function add(cards: Cards, card: Card, copies = 1): void {
  cards[card] = count(cards, card) + copies
}

export function take(cards: Cards, card: Card, copies = 1): void {
  add(cards, card, -copies)
}

export function cashIn(cards: Readonly<Cards>): number {
  let cash = 0
  for (const card of CAPITAL_CARDS) cash += count(cards, card) * cashValue(card)
  return cash
}

export function perceivedValueIn(cards: Readonly<Cards>): Card[] {
  return PERCEIVED_VALUE_CARDS.filter((card) => holds(cards, card))
}

/** One entry for each card, in the order of `ASSET_CARDS`. */
export function spread(cards: Readonly<Cards>): Card[] {
  const list: Card[] = []
  cards.forEach((copies, card) => {
    for (let copy = 0; copy < copies; copy++) list.push(card)
  })
  return list
}

export function gather(list: readonly Card[], box: Readonly<Cards> = PRINTED_BOX): Cards {
  const cards = noCards(box)
  for (const card of list) add(cards, card)
  return cards
}
