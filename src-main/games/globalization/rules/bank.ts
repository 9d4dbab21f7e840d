import { reshuffle } from '../../../engine/chance.ts'
import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import {
  add,
  BANK_CARDS,
  CAPITAL_CARDS,
  cashIn,
  cashValue,
  count,
  FIVE,
  holds,
  noCards,
  spread,
  take,
  type Card,
  type Cards,
} from '../content/assets.ts'
import { BANK_PILE } from '../content/figures.ts'
import type { EventOf } from '../model/events.ts'
import type { Payment } from '../model/payment.ts'
import type { Play } from '../model/play.ts'
import type { State } from '../model/state.ts'

export function draw(
  play: Play,
  seat: Seat,
  cards: number,
  reason: EventOf<'drew'>['reason'],
  halved = false,
): void {
  if (cards === 0) return
  const { hand } = at(play.state.players, seat)
  const drawn: Card[] = []
  while (drawn.length < cards) drawn.push(topCard(play))
  for (const card of drawn) add(hand, card)
  play.log?.push({
    type: 'drew',
    seat,
    reason,
    count: cards,
    halved,
    reveals: true,
    secret: { seats: [seat], cards: drawn },
  })
}

function topCard(play: Play): Card {
  const { state } = play
  if (state.assetDeck.length === 0) restock(play)
  return state.assetDeck.pop() ?? issueExtra(state, FIVE)
}

function restock({ ruleset, state, chance, log }: Play): void {
  for (const card of BANK_CARDS) {
    const refill = Math.min(BANK_PILE - count(state.bank, card), count(state.discard, card))
    take(state.discard, card, refill)
    add(state.bank, card, refill)
  }
  state.assetDeck = reshuffle(spread(state.discard), chance, 'assets')
  state.discard = noCards(ruleset.box)
  if (state.assetDeck.length > 0) log?.push({ type: 'reshuffled', count: state.assetDeck.length })
}

/** The Bank never runs dry. */
function issueExtra(state: State, card: Card): Card {
  add(state.extras, card)
  return card
}

export function discard(state: State, card: Card): void {
  if (holds(state.extras, card)) take(state.extras, card)
  else add(state.discard, card)
}

export function discardFromHand(state: State, seat: Seat, card: Card): void {
  take(at(state.players, seat).hand, card)
  discard(state, card)
}

export function pay(state: State, seat: Seat, { spent, cash, borrowed }: Payment): void {
  for (const card of spent) discardFromHand(state, seat, card)
  payCash(state, seat, cash)
  at(state.players, seat).debt += borrowed
}

export function payCash(state: State, seat: Seat, amount: number): void {
  const { hand } = at(state.players, seat)
  const tendered = tender(hand, amount)
  let change = -amount
  for (const card of tendered) {
    take(hand, card)
    deposit(state, card)
    change += cashValue(card)
  }
  for (const card of CAPITAL_CARDS) {
    for (; change >= cashValue(card); change -= cashValue(card)) add(hand, withdraw(state, card))
  }
}

/** The cards that overpay least, and then the fewest. */
function tender(hand: Cards, amount: number): Card[] {
  const cash = cashIn(hand)
  for (let total = amount; total <= cash; total++) {
    const cards = exactly(hand, total)
    if (cards) return cards
  }
  throw new RangeError(`A hand of ${cash} cannot pay ${amount}.`)
}

/** Each value divides the next, so taking the largest first finds the fewest cards whenever any will do. */
function exactly(hand: Cards, total: number): Card[] | null {
  const cards: Card[] = []
  let left = total
  for (const card of CAPITAL_CARDS) {
    const value = cashValue(card)
    for (let held = count(hand, card); held > 0 && left >= value; held--) {
      cards.push(card)
      left -= value
    }
  }
  return left === 0 ? cards : null
}

function deposit(state: State, card: Card): void {
  if (BANK_CARDS.includes(card) && count(state.bank, card) < BANK_PILE) add(state.bank, card)
  else discard(state, card)
}

function withdraw(state: State, card: Card): Card {
  if (holds(state.bank, card)) take(state.bank, card)
  else if (holds(state.discard, card)) take(state.discard, card)
  else issueExtra(state, card)
  return card
}
