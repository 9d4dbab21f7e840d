import { z } from 'zod'
import { pay } from '../../content/effects.ts'
import { CONVERSION } from '../../content/limits.ts'
import { scoreOf, TRAITS } from '../../content/stats.ts'
import { change } from '../../model/play.ts'
import { activePlayer } from '../../model/queries.ts'
import { askToConvert } from '../phases/growth.ts'
import { costRefusal } from '../refusals.ts'
import { trait } from '../schema-parts.ts'
import { move } from './move.ts'

export const convert = move({
  schema: z.strictObject({ type: z.literal('convert'), from: trait, to: trait }),
  stages: ['convert'],
  list(actor, out) {
    const player = activePlayer(actor)
    for (const from of TRAITS) {
      if (scoreOf(player, from) < CONVERSION.spends) continue
      for (const to of TRAITS) if (to !== from) out.push({ type: 'convert', from, to })
    }
  },
  refusal: (actor, { from, to }) =>
    from === to
      ? 'Choose two different traits.'
      : costRefusal(activePlayer(actor), pay(CONVERSION.spends, from)),
  apply(play, { from, to }) {
    const { seat } = play.state
    play.log?.push({ type: 'convert', seat, source: 'growth', changes: [] })
    change(play, seat, from, -CONVERSION.spends)
    change(play, seat, to, CONVERSION.gains)
    return play.ruleset.convertsAgain ? askToConvert(play) : null
  },
})
