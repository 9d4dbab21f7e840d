import { counted } from '../../../../engine/words.ts'
import { developmentTerms } from '../log/narrator.ts'
import { tradeLine } from '../log/trade-line.ts'
import type { Words } from './words.ts'

export const confirmWords: Words<'confirm', 'trade'> = {
  button: () => 'Make the trade',
  lines: {
    trade(event, audience) {
      const { rival, secret, gave, got } = event
      const given = secret ? developmentTerms(secret.offered) : [counted(gave, 'card')]
      const taken = secret
        ? developmentTerms(secret.returned)
        : [got === 0 ? 'nothing' : counted(got, 'card')]
      const line = tradeLine(event, audience, 'trade with ', [': ', ...given, ' for ', ...taken])
      return { ...line, touches: [rival], weight: 'notable' }
    },
  },
}
