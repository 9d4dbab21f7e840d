import type { Plan } from '../../../engine/strategist.ts'
import { spendingPower } from '../model/finances.ts'
import { handOf, isFinalRound } from '../model/queries.ts'
import type { Ruleset } from '../model/ruleset.ts'
import type { Table } from '../model/state.ts'
import { candidates, type Action } from '../rules/moves/index.ts'
import { lowestBid } from './auctions.ts'
import { decide } from './decide.ts'
import type { Judge } from './judge.ts'
import { CARD_CASH } from './odds.ts'
import { impatience } from './rivals.ts'
import { movesAmong, urgency } from './transactions.ts'

/** The actions that the rollouts for one decision may apply. */
const WORK = 1400
/** Transactions are many, so it tries the best few, and no more than two of a kind. */
const MOST_MOVES = 5
const OF_A_KIND = 2
/** How far below doing nothing the judge may put a move that is still worth trying. */
const SLACK = 60

/** The fitted move, and those that rollouts might show to be better. */
export function plan(judge: Judge): Plan<Action> {
  const fitted = decide(judge)
  const key = JSON.stringify(fitted)
  const others = (isSafe(judge, 0) && !isDragging(judge) ? alternatives(judge) : []).filter(
    (action) => JSON.stringify(action) !== key,
  )
  return { moves: [fitted, ...others], work: others.length > 0 ? WORK : 0 }
}

/** A rollout goes once round the table, or to the end if the final round has begun. */
export function settled(ruleset: Ruleset, start: Table, table: Table): boolean {
  const turns = ({ round, turn, first }: Table) =>
    round * ruleset.seats + ((turn.seat - first + ruleset.seats) % ruleset.seats)
  return turns(table) - turns(start) >= ruleset.seats && !isFinalRound(ruleset, table)
}

/**
 * Whether one IPO could clear its debt after it spent this much. Deeper than that, the harm lies beyond
 * the end of a rollout, so the fitted weights are the better guide.
 */
function isSafe({ final, now }: Judge, price: number): boolean {
  return final || now.spare - price + now.largestIpo * CARD_CASH >= 0
}

/** A search would go on spoiling, and holding back the knock. */
function isDragging({ final, view, weights }: Judge): boolean {
  return !final && impatience(view, weights) > 0
}

/** Search pays in Transactions, and a little in bidding. Elsewhere the fitted move does as well. */
function alternatives(judge: Judge): Action[] {
  const { ruleset, view, now } = judge
  const { stage } = view
  switch (stage.name) {
    case 'transactions':
      return likelyTransactions(judge)
    case 'bidding': {
      const amount = lowestBid(judge, stage)
      const affordable = amount <= spendingPower(ruleset, view, now.seat, handOf(view, now.seat))
      return affordable && isSafe(judge, amount)
        ? [{ type: 'pass' }, { type: 'bid', amount }]
        : [{ type: 'pass' }]
    }
    default:
      return []
  }
}

function likelyTransactions(judge: Judge): Action[] {
  const legal = candidates(judge.ruleset, judge.view)
  const ranked = movesAmong(judge, legal)
    .filter(({ gain }) => gain > -SLACK)
    .sort((one, other) => urgency(judge, other) - urgency(judge, one))
    .map(({ action }) => action)
  const varied = ranked.filter(
    (action, place) => ranked.slice(0, place).filter(({ type }) => type === action.type).length < OF_A_KIND,
  )
  return [...legal.filter(({ type }) => type === 'knock'), ...varied.slice(0, MOST_MOVES)]
}
