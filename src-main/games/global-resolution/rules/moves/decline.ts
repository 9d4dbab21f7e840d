import { z } from 'zod'
import { closeTrade } from '../phases/trade.ts'
import { move } from './move.ts'

export const decline = move({
  schema: z.strictObject({ type: z.literal('decline') }),
  stages: ['answer'],
  list(_, out) {
    out.push({ type: 'decline' })
  },
  apply(play, _, { rival }) {
    play.log?.push({ type: 'decline', seat: rival, rival: play.state.seat })
    return closeTrade(play)
  },
})
