import { z } from 'zod'
import { at } from '../../../../engine/lists.ts'
import { chargesInterest } from '../../model/queries.ts'
import { openAuction } from '../auction.ts'
import { move } from './move.ts'

export const endTransactions = move({
  schema: z.strictObject({ type: z.literal('endTransactions') }),
  stages: ['transactions'],
  list: (_player, out) => out.push({ type: 'endTransactions' }),
  apply(play) {
    const { ruleset, state } = play
    state.turn.owesInterest =
      at(state.players, state.turn.seat).debt > 0 && chargesInterest(ruleset, state, state.turn.seat)
    openAuction(play)
  },
})
