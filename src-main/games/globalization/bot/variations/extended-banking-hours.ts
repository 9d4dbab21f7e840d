import type { Ruleset } from '../../ruleset.ts'
import { extendedBankingHours } from '../../variations/extended-banking-hours.ts'
import type { Judge } from '../judge.ts'
import { CARD_CASH, chanceOfMeeting } from '../odds.ts'
import type { Prospect } from '../prospect.ts'

/** The least chance of repaying at which it takes a last loan. */
const FAIR_CHANCE = 0.6

/** Then expenses that cash cannot meet in the final round are a debt to repay, and not a default. */
export function lendsToTheEnd(ruleset: Ruleset): boolean {
  return ruleset.optionalRules.includes(extendedBankingHours)
}

/**
 * Whether to borrow in its last Transactions, and trust its IPO to repay. A debt at the end loses the game,
 * so it does this only from behind.
 */
export function daresLastLoan(judge: Judge, paid: Prospect): boolean {
  const { ruleset, view, now, rivals } = judge
  if (judge.turnsLeft(now.seat) > 0 || view.turn.wentPublic !== null || !lendsToTheEnd(ruleset)) return false
  const behind = rivals.some((rival) => !rival.out && rival.now.netWorth > now.netWorth)
  return behind && chanceOfMeeting(paid.spare + paid.largestIpo * CARD_CASH, paid.largestIpo) >= FAIR_CHANCE
}
