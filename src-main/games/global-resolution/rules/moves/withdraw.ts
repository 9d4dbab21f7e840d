import { z } from 'zod'
import { closeTrade } from '../phases/trade.ts'
import { move } from './move.ts'

export const withdraw = move({
  schema: z.strictObject({ type: z.literal('withdraw') }),
  stages: ['confirm'],
  list(_, out) {
    out.push({ type: 'withdraw' })
  },
  apply(play, _, { rival }) {
    play.log?.push({ type: 'withdraw', seat: play.state.seat, rival })
    return closeTrade(play)
  },
})
