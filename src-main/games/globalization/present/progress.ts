import type { Progress } from '../../../engine/presenter.ts'
import { holdingsOf, netWorth } from '../model/net-worth.ts'
import { handOf, isFinalRound, lastRoundOf } from '../model/queries.ts'
import type { Ruleset } from '../model/ruleset.ts'
import type { Stage } from '../model/state.ts'
import type { View } from '../model/view.ts'

const PHASES = [
  { name: 'Draw', entry: 'draw' },
  { name: 'Expenses', entry: 'expenses' },
  { name: 'Transactions', entry: 'transactions' },
  { name: 'Auction', entry: 'auction' },
  { name: 'Interest', entry: 'interest' },
]

const PHASE_OF: Record<Stage['name'], number | null> = {
  insurance: 0,
  expenses: 1,
  transactions: 2,
  appeal: 2,
  privateAuction: 2,
  choosing: 3,
  bidding: 3,
  paying: 3,
  over: null,
}

/** The board warns of the round limit this many rounds ahead. */
export const WARNING_ROUNDS = 5

export function progress(ruleset: Ruleset, view: View): Progress {
  const notice = noticeOf(ruleset, view)
  return {
    round: `Round ${view.round}${isShort(ruleset) ? ` of ${lastRoundOf(ruleset, view)}` : ''}`,
    phases: PHASES,
    phase: PHASE_OF[view.stage.name],
    ...(notice && { notice }),
  }
}

/** Its limit is likely to be reached, so it is always shown. */
function isShort({ roundLimit }: Ruleset): boolean {
  return roundLimit <= 3 * WARNING_ROUNDS
}

function noticeOf(ruleset: Ruleset, view: View): string | null {
  if (view.stage.name === 'over') return null
  if (isFinalRound(ruleset, view)) return 'Final round'
  if (view.lastRound) return `Round ${view.lastRound} is the last`
  if (isShort(ruleset)) return null
  return view.round >= ruleset.roundLimit - WARNING_ROUNDS ? `Round ${ruleset.roundLimit} is the last` : null
}

export function standings(ruleset: Ruleset, view: View): number[] {
  return view.players.map((_, seat) => netWorth(ruleset, holdingsOf(view, seat, handOf(view, seat))))
}
