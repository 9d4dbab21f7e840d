import { z } from 'zod'
import { at, remove } from '../../../../engine/lists.ts'
import { ipoOf } from '../../model/finances.ts'
import { draw } from '../bank.ts'
import { company } from '../fields.ts'
import { move, notOwned } from './move.ts'

export const goPublic = move({
  schema: z.strictObject({ type: z.literal('goPublic'), company }),
  stages: ['transactions'],
  list({ view, seat }, out) {
    if (view.turn.wentPublic !== null) return
    for (const company of at(view.players, seat).companies) out.push({ type: 'goPublic', company })
  },
  refusal(player, { company }) {
    if (player.view.turn.wentPublic !== null) return 'You have already taken a company public this turn.'
    return notOwned(player, company)
  },
  apply(play, { company }) {
    const { ruleset, state, log } = play
    const { seat } = state.turn
    remove(at(state.players, seat).companies, company)
    state.publicCompanies.push({ company, by: seat })
    state.turn.wentPublic = company
    ruleset.afterGoingPublic(state, company)
    log?.push({ type: 'wentPublic', seat, company })
    draw(play, seat, ipoOf(ruleset, seat, company), 'ipo')
  },
})
