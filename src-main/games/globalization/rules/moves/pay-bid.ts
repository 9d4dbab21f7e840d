import { z } from 'zod'
import { stageOf } from '../../model/queries.ts'
import { closeAuction } from '../auction.ts'
import { borrow, spend } from '../fields.ts'
import { move } from './move.ts'

export const payBid = move({
  schema: z.strictObject({ type: z.literal('payBid'), borrow, spend }),
  stages: ['paying'],
  list({ view }, out, purse) {
    out.push({ type: 'payBid', borrow: null, spend: purse(stageOf(view, 'paying').price) ?? [] })
  },
  price: (_ruleset, { stage }) => (stage.name === 'paying' ? stage.price : 0),
  apply: (play, _action, payment) => closeAuction(play, payment),
})
