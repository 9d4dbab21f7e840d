import type { Seat } from '../../../engine/game.ts'
import type { Ruleset, Variation } from '../ruleset.ts'
import type { Table } from '../state.ts'
import { hasTurnToCome, isTransacting } from '../table.ts'

export const extendedBankingHours: Variation = {
  id: 'extended-banking-hours',
  name: 'Extended Banking Hours',
  text: 'The Bank goes on lending in the final round. Any debt at the end still loses.',
  kind: 'variation',
  amends: { againstFinalLoan, finalInterest: true },
}

function againstFinalLoan(ruleset: Ruleset, table: Table, seat: Seat): string | null {
  if (isTransacting(table, seat) || hasTurnToCome(ruleset, table, seat)) return null
  return 'you have no Transactions left in which to repay a loan'
}
