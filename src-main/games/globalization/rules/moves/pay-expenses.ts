import { z } from 'zod'
import { credit, expenses } from '../../model/finances.ts'
import { settleExpenses } from '../expenses.ts'
import { borrow } from '../fields.ts'
import { move } from './move.ts'

export const payExpenses = move({
  schema: z.strictObject({ type: z.literal('payExpenses'), borrow }),
  stages: ['expenses'],
  list({ ruleset, view, seat }, out) {
    const most = Math.min(expenses(ruleset, view, seat), credit(ruleset, view, seat))
    out.push({ type: 'payExpenses', borrow: null }, { type: 'payExpenses', borrow: most })
  },
  price: expenses,
  apply: (play, _action, payment) => settleExpenses(play, payment),
})
