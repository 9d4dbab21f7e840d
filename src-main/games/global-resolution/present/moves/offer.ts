import { at } from '../../../../engine/lists.ts'
import { counted } from '../../../../engine/words.ts'
import { STAT_NAMES } from '../../content/stats.ts'
import { cardNames } from '../../content/text.ts'
import { developmentTerms } from '../log/narrator.ts'
import { tradeLine } from '../log/trade-line.ts'
import { fewCardNames } from '../words.ts'
import type { Words } from './words.ts'

export const offerWords: Words<'offer', 'offer'> = {
  button: ({ cards, target }, { audience }) =>
    `Offer ${counted(cards.length, 'card')} to ${audience.names[target] ?? 'nobody'}`,
  name({ cards, target, wants }, { audience }) {
    const asking = wants ? `, asking for ${STAT_NAMES[wants].short}` : ''
    return `Offer ${fewCardNames(cards)} to ${at(audience.names, target)}${asking}`
  },
  preview: ({ action }) => ({ facts: [{ label: 'You offer', value: cardNames(action.cards) }] }),
  lines: {
    offer(event, audience) {
      if (!event.secret) return tradeLine(event, audience, 'offer ', [' a trade'])
      const { cards, wants } = event.secret
      const wish = wants ? [`, looking for ${STAT_NAMES[wants].short}`] : []
      return tradeLine(event, audience, 'offer ', [' a trade: ', ...developmentTerms(cards), ...wish])
    },
  },
}
