import { z } from 'zod'
import { leftOf, stageOf } from '../../model/queries.ts'
import { callForBids } from '../auction.ts'
import { move } from './move.ts'

export const pass = move({
  schema: z.strictObject({ type: z.literal('pass') }),
  stages: ['bidding'],
  list: (_player, out) => out.push({ type: 'pass' }),
  apply(play) {
    const bidding = stageOf(play.state, 'bidding')
    const { bidder: seat, company } = bidding
    bidding.passed.push(seat)
    play.log?.push({ type: 'passed', seat, company })
    callForBids(play, bidding, leftOf(play.state, seat))
  },
})
