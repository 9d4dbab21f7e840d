import { STAT_NAMES } from '../../content/stats.ts'
import { withChanges } from '../log/changes.ts'
import { does, routine } from '../log/narrator.ts'
import { traitsAfter } from '../previews/consequences.ts'
import type { Words } from './words.ts'

export const convertWords: Words<'convert', 'convert'> = {
  button: ({ from, to }) => `Convert ${STAT_NAMES[from].short} into ${STAT_NAMES[to].short}`,
  preview: traitsAfter,
  lines: {
    convert: (event, audience) =>
      routine(event.seat, 'growth', [
        ...does(event.seat, 'convert', audience),
        ...withChanges(event, audience),
      ]),
  },
}
