import { z } from 'zod'
import { FREE_LEVELS } from '../../content/limits.ts'
import { TRAITS } from '../../content/stats.ts'
import { change } from '../../model/play.ts'
import { askToConvert } from '../phases/growth.ts'
import { trait } from '../schema-parts.ts'
import { move } from './move.ts'

export const grow = move({
  schema: z.strictObject({ type: z.literal('grow'), trait }),
  stages: ['grow'],
  list(_, out) {
    for (const trait of TRAITS) out.push({ type: 'grow', trait })
  },
  apply(play, { trait }) {
    const { seat } = play.state
    play.log?.push({ type: 'grow', seat, source: 'growth', changes: [] })
    change(play, seat, trait, FREE_LEVELS)
    return askToConvert(play)
  },
})
