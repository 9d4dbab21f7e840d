import type { Seat } from '../../../../engine/game.ts'
import { hasTurnToCome, isTransacting } from '../../model/queries.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import type { Table } from '../../model/state.ts'
import { optionalRule } from '../../rules/optional-rule.ts'

export const extendedBankingHours = optionalRule({
  id: 'extended-banking-hours',
  name: 'Extended Banking Hours',
  text: 'The Bank goes on lending in the final round. Any debt at the end still loses.',
  kind: 'variation',
  amends: { againstFinalLoan, finalInterest: true },
  entry: {
    icon: 'bank',
    paragraph:
      'The Bank keeps lending through the final round, so you can borrow toward a last purchase. You must still end the game owing nothing.',
    rulings: [
      'Interest is rolled as usual, and expenses that you cannot meet become debt instead of a default. Once your last Transactions are over you get no credit, since you could never repay it. Debt at the end rules anyone out, even the knocker.',
    ],
    changes: ['final-round'],
  },
})

function againstFinalLoan(ruleset: Ruleset, table: Table, seat: Seat): string | null {
  if (isTransacting(table, seat) || hasTurnToCome(ruleset, table, seat)) return null
  return 'you have no Transactions left in which to repay a loan'
}
