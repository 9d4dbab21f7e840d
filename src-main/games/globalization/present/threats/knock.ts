import type { Seat } from '../../../../engine/game.ts'
import { at, sum } from '../../../../engine/lists.ts'
import { cashValue, FIVE, PERCEIVED_VALUE_CARDS, spread, type Card } from '../../content/assets.ts'
import { INTEREST_DIE, PERCEIVED_VALUE_MATCHED, PERCEIVED_VALUE_PAYS } from '../../content/figures.ts'
import { expenses, iposOf, nextDraw } from '../../model/finances.ts'
import { holdingsOf, netWorth } from '../../model/net-worth.ts'
import { isFinalRound, isTransacting, nextRoundOf } from '../../model/queries.ts'
import { isOn, type Ruleset } from '../../model/ruleset.ts'
import { unseenAssets } from '../../model/unseen.ts'
import type { View } from '../../model/view.ts'
import { disasterInsurance } from '../../optional-rules/disaster-insurance/rule.ts'

// Nothing here reads a hand, not even the viewer's, so the whole table is told the same.

interface WorthRange {
  low: number
  /** With cards of average cash, and no Perceived Value card that scores. */
  usual: number
  high: number
}

interface KnockOutlook {
  /** The net worth with which its next Transactions could begin, as the table stands. */
  range: WorthRange
  /** Whether those cards alone would let it knock: with any of them, with some, or with none. */
  verdict: 'sure' | 'possible' | 'no'
  /** The best of those cards, with one IPO, would clear its debt. */
  mayRepay: boolean
}

/** The cards that are in the deck or in anybody's hand. */
function faceDown(ruleset: Ruleset, view: View): Card[] {
  const players = view.players.map((player) => ({ ...player, hand: null }))
  return spread(unseenAssets(ruleset, { ...view, players }))
}

function largest(values: readonly number[], count: number): number {
  return sum(values.toSorted((one, other) => other - one).slice(0, count))
}

function leastCash(pool: readonly Card[], count: number): number {
  return Math.abs(
    largest(
      pool.map((card) => -cashValue(card)),
      count,
    ),
  )
}

/** The seat's net worth with a hand of `fewest` to `most` cards from the pool. */
function rangeOver(
  ruleset: Ruleset,
  view: View,
  seat: Seat,
  pool: Card[],
  fewest: number,
  most: number,
): WorthRange {
  const shown = holdingsOf(view, seat, [])
  const worth = netWorth(ruleset, shown)
  const cards = PERCEIVED_VALUE_CARDS.filter((card) => pool.includes(card))
  const matched = Math.min(most, (netWorth(ruleset, { ...shown, cards }) - worth) / PERCEIVED_VALUE_MATCHED)
  const cash = pool.map(cashValue)
  return {
    low: worth + leastCash(pool, fewest),
    usual: worth + Math.round((fewest * sum(cash)) / Math.max(1, cash.length)),
    high: worth + matched * PERCEIVED_VALUE_MATCHED + largest(cash, most - matched),
  }
}

/** What the seat is worth now, over every hand that it could hold. */
export function worthRange(ruleset: Ruleset, view: View, seat: Seat): WorthRange {
  const { handSize } = at(view.players, seat)
  return rangeOver(ruleset, view, seat, faceDown(ruleset, view), handSize, handSize)
}

/** What comes before the seat's next chance to knock. That is nothing, if its Transactions are under way. */
function ahead(ruleset: Ruleset, view: View, seat: Seat) {
  const { stage, turn } = view
  const isUnderWay = isTransacting(view, seat)
  const draws = !isUnderWay || stage.name === 'insurance'
  const { cards, full } = draws ? nextDraw(ruleset, view, seat) : { cards: 0, full: 0 }
  const interest = seat === turn.seat && turn.owesInterest ? INTEREST_DIE : [0]
  const owed = draws || stage.name === 'expenses' ? expenses(ruleset, view, seat) : 0
  return {
    round: isUnderWay ? view.round : nextRoundOf(view, seat),
    fewest: cards,
    most: isOn(ruleset, disasterInsurance) ? full : cards,
    leastOwed: owed + Math.min(...interest),
    mostOwed: owed + Math.max(...interest),
  }
}

/** Null once the seat has no chance to knock left. */
export function knockOutlook(ruleset: Ruleset, view: View, seat: Seat): KnockOutlook | null {
  const { round, fewest, most, leastOwed, mostOwed } = ahead(ruleset, view, seat)
  if (isFinalRound(ruleset, view) || view.lastRound || round >= ruleset.roundLimit) return null
  const { handSize, debt } = at(view.players, seat)
  const pool = faceDown(ruleset, view)
  // A deck that runs out goes on with the discards, and then with the Bank's extra cards.
  if (most > view.assetDeckSize) pool.push(...spread(view.discard), ...Array<Card>(most).fill(FIVE))

  const { low, usual, high } = rangeOver(ruleset, view, seat, pool, handSize + fewest, handSize + most)
  const range = { low: low - mostOwed, usual: usual - leastOwed, high: high - leastOwed }
  const pays = pool.map((card) =>
    PERCEIVED_VALUE_CARDS.includes(card) ? PERCEIVED_VALUE_PAYS : cashValue(card),
  )
  const [ipo = 0] = iposOf(ruleset, view, seat)
  const mayRepay = largest(pays, handSize + most + ipo) >= debt + leastOwed
  const isClear = leastCash(pool, handSize + fewest) >= debt + mostOwed
  if (range.low >= ruleset.knockTarget && isClear) return { range, mayRepay, verdict: 'sure' }
  return { range, mayRepay, verdict: range.high >= ruleset.knockTarget && mayRepay ? 'possible' : 'no' }
}
