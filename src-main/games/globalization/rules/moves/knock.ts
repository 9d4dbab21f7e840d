import { z } from 'zod'
import { at } from '../../../../engine/lists.ts'
import { money } from '../../content/figures.ts'
import { holdingsOf, netWorth } from '../../model/net-worth.ts'
import type { Actor } from '../../model/play.ts'
import { isFinalRound } from '../../model/queries.ts'
import { move } from './move.ts'

export const knock = move({
  schema: z.strictObject({ type: z.literal('knock') }),
  stages: ['transactions'],
  list(player, out) {
    const { ruleset, view, seat } = player
    if (at(view.players, seat).debt > 0 || isFinalRound(ruleset, view) || view.lastRound) return
    if (shortOfKnock(player) <= 0) out.push({ type: 'knock' })
  },
  refusal(player) {
    const { ruleset, view, seat } = player
    const { debt } = at(view.players, seat)
    if (isFinalRound(ruleset, view)) return 'The final round has already begun.'
    if (view.lastRound) return 'The table has agreed to stop, so nobody can knock.'
    const short = shortOfKnock(player)
    if (short > 0)
      return `You need ${money(short)} more net worth to knock${debt > 0 ? ', and no debt' : ''}.`
    return debt > 0 ? `Repay your ${money(debt)} of debt before you knock.` : null
  },
  apply({ state, log }) {
    state.knocker = state.turn.seat
    log?.push({ type: 'knocked', seat: state.knocker })
  },
})

function shortOfKnock({ ruleset, view, seat, hand }: Actor): number {
  return ruleset.knockTarget - netWorth(ruleset, holdingsOf(view, seat, hand))
}
