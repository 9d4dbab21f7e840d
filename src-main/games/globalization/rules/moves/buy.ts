import { z } from 'zod'
import { stageOf } from '../../model/queries.ts'
import { companyOf, type Ruleset } from '../../model/ruleset.ts'
import type { Table } from '../../model/state.ts'
import { borrow, spend } from '../fields.ts'
import { sell } from '../sale.ts'
import { move } from './move.ts'

/** Takes the company of a private auction, at its value. */
export const buy = move({
  schema: z.strictObject({ type: z.literal('buy'), borrow, spend }),
  stages: ['privateAuction'],
  list({ ruleset, view }, out, purse) {
    const spend = purse(askingPrice(ruleset, view))
    if (spend) out.push({ type: 'buy', borrow: null, spend })
  },
  price: askingPrice,
  apply(play, _action, payment) {
    const { state } = play
    sell(play, 'private', stageOf(state, 'privateAuction').company, state.turn.seat, payment)
    state.stage = { name: 'transactions' }
  },
})

function askingPrice(ruleset: Ruleset, { stage }: Table): number {
  return stage.name === 'privateAuction' ? companyOf(ruleset, stage.company).value : 0
}
