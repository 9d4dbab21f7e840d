import { z } from 'zod'
import { at } from '../../../../engine/lists.ts'
import { cashIn, perceivedValueIn, type Card } from '../../content/assets.ts'
import { money, PERCEIVED_VALUE_PAYS } from '../../content/figures.ts'
import { pay } from '../bank.ts'
import { amount, spend } from '../fields.ts'
import { move } from './move.ts'

/** `amount` is the debt to clear: Perceived Value cards go toward it first, and cash pays the rest. */
export const repay = move({
  schema: z.strictObject({ type: z.literal('repay'), amount, spend }),
  stages: ['transactions'],
  list({ view, seat, hand }, out) {
    const { debt } = at(view.players, seat)
    if (debt === 0) return
    const amount = Math.min(debt, cashIn(hand))
    if (amount > 0) out.push({ type: 'repay', amount, spend: [] })
    for (const card of perceivedValueIn(hand)) out.push({ type: 'repay', amount, spend: [card] })
  },
  refusal({ view, seat }, { amount, spend }) {
    const { debt } = at(view.players, seat)
    if (debt === 0) return 'You have no debt.'
    if (cleared(debt, amount, spend) === 0) return `Repay at least ${money(1)}.`
    return amount > debt ? `You owe only ${money(debt)}.` : null
  },
  price: (_ruleset, table, seat, { amount, spend }) => cleared(at(table.players, seat).debt, amount, spend),
  apply({ state, log }, _action, payment) {
    const { seat } = state.turn
    const player = at(state.players, seat)
    pay(state, seat, payment)
    player.debt -= payment.price
    log?.push({ type: 'repaid', seat, payment, debtLeft: player.debt })
  },
})

/** A Perceived Value card clears all the debt that it can, even if a smaller amount was named. */
function cleared(debt: number, amount: number, spend: readonly Card[]): number {
  return Math.max(amount, Math.min(debt, spend.length * PERCEIVED_VALUE_PAYS))
}
