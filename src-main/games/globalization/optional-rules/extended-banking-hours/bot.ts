import { lendsToTheEnd } from '../../bot/final-round.ts'
import type { Judge } from '../../bot/judge.ts'
import { CARD_CASH, chanceOfMeeting } from '../../bot/odds.ts'
import type { Prospect } from '../../bot/prospect.ts'

/** The least chance of repaying at which it takes a last loan. */
const FAIR_CHANCE = 0.6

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
