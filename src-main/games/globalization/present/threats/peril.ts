import type { Seat } from '../../../../engine/game.ts'
import { at, sum } from '../../../../engine/lists.ts'
import { AVERAGE_CARD } from '../../content/assets.ts'
import { INTEREST_DIE, money, PERCEIVED_VALUE_PAYS } from '../../content/figures.ts'
import { expenses, iposOf, nextDraw } from '../../model/finances.ts'
import type { Holdings } from '../../model/net-worth.ts'
import {
  chargesInterest,
  hasTurnToCome,
  isFinalRound,
  lastRoundOf,
  isTransacting,
  nextRoundOf,
} from '../../model/queries.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import type { Table } from '../../model/state.ts'
import type { PublicScene, Scene } from '../scene.ts'
import { aboutCards } from '../words.ts'

/** Where a player would stand, with any cards that the move is about to draw. */
export interface Standing {
  table: Table
  holdings: Holdings
  undrawn: number
}

/** What the hand lacks toward a bill that decides the game, and the cards that can still be drawn before it is due. */
interface Shortfall {
  amount: number
  cards: number
  /** None of those cards comes by itself: each takes an IPO. */
  needsIpo?: true
}

/** About two and a half standard deviations of one card's cash. */
const BAD_LUCK = 10

/** By how much a shortfall passes what even a poor draw would bring. One that takes an IPO always counts. */
function exposure({ amount, cards, needsIpo }: Shortfall): number {
  const poorDraw = Math.max(0, cards * AVERAGE_CARD - BAD_LUCK * Math.sqrt(cards))
  return Math.max(0, amount - poorDraw) + (needsIpo ? Math.max(0, amount) : 0)
}

/** The seat's last expenses are the next that it pays. */
function facesLastTurn(ruleset: Ruleset, table: Table, seat: Seat): boolean {
  if (!isFinalRound(ruleset, table)) return nextRoundOf(table, seat) >= lastRoundOf(ruleset, table)
  return hasTurnToCome(ruleset, table, seat) || table.stage.name === 'insurance'
}

/** Without loans, last expenses that cash cannot meet are a default. With them, they are more debt. */
function lendsForLastExpenses(ruleset: Ruleset, table: Table, seat: Seat): boolean {
  const then: Table = { ...table, turn: { ...table.turn, seat }, stage: { name: 'expenses' } }
  return ruleset.againstFinalLoan(ruleset, then, seat) === null
}

/** Empty while the end of the game is not in sight. */
function shortfalls(
  ruleset: Ruleset,
  seat: Seat,
  { table, holdings, undrawn }: Standing,
): Partial<Record<'expenses' | 'debt', Shortfall>> {
  const { cash, debt } = holdings
  const lacking = debt - cash - holdings.cards.length * PERCEIVED_VALUE_PAYS
  const ipos = iposOf(ruleset, table, seat)
  const isBeforeDraw = table.stage.name === 'insurance'
  const mayFloat = isTransacting(table, seat) && table.turn.wentPublic === null
  const thisTurn = undrawn + sum(ipos.splice(0, mayFloat && !isBeforeDraw ? 1 : 0))
  if (!facesLastTurn(ruleset, table, seat))
    return isFinalRound(ruleset, table) ? { debt: { amount: lacking, cards: thisTurn, needsIpo: true } } : {}

  const owed = expenses(ruleset, table, seat)
  const cards = thisTurn + (isBeforeDraw ? 0 : nextDraw(ruleset, table, seat).cards)
  const rolls = isTransacting(table, seat)
    ? lacking > 0 && chargesInterest(ruleset, table, seat)
    : table.turn.owesInterest
  const interest = rolls && seat === table.turn.seat && !isBeforeDraw ? Math.max(...INTEREST_DIE) : 0
  const lends = lendsForLastExpenses(ruleset, table, seat)
  return {
    ...(!lends && { expenses: { amount: owed - cash, cards } }),
    ...((lends || debt > 0) && {
      debt: { amount: lacking + owed + interest, cards: cards + (ipos[0] ?? 0) },
    }),
  }
}

const FATES = {
  expenses: 'your last expenses, and if you default you cannot win',
  debt: 'ending the game without debt, and a debtor cannot win',
}

/** A warning, if a move would leave the player unable to win, or more dependent on the draw for it than they were. */
export function peril({ ruleset, view, seat, player, holdings }: Scene, after: Standing): string | null {
  // Expenses must be paid, and how they are split between cash and a loan changes no shortfall.
  if (player.defaulted || view.stage.name === 'expenses') return null
  const undrawn = view.stage.name === 'insurance' ? nextDraw(ruleset, view, seat).full : 0
  const before = shortfalls(ruleset, seat, { table: view, holdings, undrawn })
  const now = shortfalls(ruleset, seat, after)
  for (const bill of ['expenses', 'debt'] as const) {
    const [was, is] = [before[bill], now[bill]]
    if (!is || exposure(is) <= (was ? exposure(was) : 0)) continue
    const hope =
      is.cards > 0
        ? `${is.needsIpo ? 'An IPO can' : 'You can still'} draw ${aboutCards(is.cards)}.`
        : 'You have no draw left.'
    return `This leaves you ${money(is.amount)} short of ${FATES[bill]}. ${hope}`
  }
  return null
}

/** The same with no hand on show: the bills that the player must weigh a payment against. */
export function publicPeril({ ruleset, view, seat }: PublicScene, after: Table): string | null {
  const { debt, defaulted } = at(view.players, seat)
  const owed = expenses(ruleset, after, seat)
  if (defaulted || owed + debt === 0 || !facesLastTurn(ruleset, view, seat)) return null
  const bills = `${money(owed)} of last expenses${debt > 0 ? ` and ${money(debt)} of debt` : ''}`
  return `After this you must still meet ${bills}, or you cannot win. Open your hand to check.`
}
