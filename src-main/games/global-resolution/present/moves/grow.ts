import { STAT_NAMES } from '../../content/stats.ts'
import { withChanges } from '../log/changes.ts'
import { does, routine } from '../log/narrator.ts'
import { traitsAfter } from '../previews/consequences.ts'
import type { Words } from './words.ts'

export const growWords: Words<'grow', 'grow'> = {
  button: ({ trait }) => `Raise ${STAT_NAMES[trait].full}`,
  preview: traitsAfter,
  lines: {
    grow: (event, audience) =>
      routine(event.seat, 'growth', [...does(event.seat, 'grow', audience), ...withChanges(event, audience)]),
  },
}
