import { z } from 'zod'
import { stageOf } from '../../model/queries.ts'
import { leaveUnsold } from '../sale.ts'
import { move } from './move.ts'

/** Lets the company of a private auction go. */
export const decline = move({
  schema: z.strictObject({ type: z.literal('decline') }),
  stages: ['privateAuction'],
  list: (_player, out) => out.push({ type: 'decline' }),
  apply(play) {
    const { state } = play
    leaveUnsold(play, 'private', stageOf(state, 'privateAuction').company, false)
    state.stage = { name: 'transactions' }
  },
})
