import { counted } from '../../../../engine/words.ts'
import { cardNames } from '../../content/text.ts'
import { developmentTerms } from '../log/narrator.ts'
import { tradeLine } from '../log/trade-line.ts'
import { fewCardNames } from '../words.ts'
import type { Words } from './words.ts'

export const answerWords: Words<'answer', 'answer'> = {
  button: ({ cards }) => `Answer with ${cards.length === 0 ? 'no cards' : counted(cards.length, 'card')}`,
  name: ({ cards }) => `Answer with ${fewCardNames(cards)}`,
  preview: ({ action }) => ({ facts: [{ label: 'You give', value: cardNames(action.cards) }] }),
  lines: {
    answer: (event, audience) =>
      tradeLine(
        event,
        audience,
        'answer ',
        event.secret && [' with ', ...developmentTerms(event.secret.cards)],
      ),
  },
}
