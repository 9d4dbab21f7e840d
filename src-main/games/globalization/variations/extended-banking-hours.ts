import type { Seat } from '../../../engine/game.ts'
import type { Ruleset, Variation } from '../ruleset.ts'
import type { Stage, Table } from '../state.ts'
import { hasTurnToCome } from '../table.ts'

const AFTER_TRANSACTIONS: readonly Stage['name'][] = ['choosing', 'bidding', 'paying', 'over']

export const extendedBankingHours: Variation = {
  id: 'extended-banking-hours',
  name: 'Extended Banking Hours',
  text: 'The Bank goes on lending in the final round. Any debt at the end still loses.',
  kind: 'variation',
  amends: { againstFinalLoan, finalInterest: true },
}

function againstFinalLoan(ruleset: Ruleset, table: Table, seat: Seat): string | null {
  const canRepayNow = seat === table.turn.seat && !AFTER_TRANSACTIONS.includes(table.stage.name)
  if (canRepayNow || hasTurnToCome(ruleset, table, seat)) return null
  return 'you have no Transactions left in which to repay a loan'
}
