import { counted } from '../../../../engine/words.ts'
import { developmentTerms, does, routine } from '../log/narrator.ts'
import { fewCardNames } from '../words.ts'
import type { Words } from './words.ts'

export const discardWords: Words<'discard', 'discard'> = {
  button: ({ cards }) => `Discard ${counted(cards.length, 'card')}`,
  name: ({ cards }) => `Discard ${fewCardNames(cards)}`,
  lines: {
    discard: ({ seat, cards }, audience) =>
      routine(seat, 'discard', [...does(seat, 'discard ', audience), ...developmentTerms(cards), '.']),
  },
}
