import type { Audience } from '../../../../engine/presenter.ts'
import type { LogLine, Sentence } from '../../../../engine/sentence.ts'
import { counted } from '../../../../engine/words.ts'
import { STAT_NAMES } from '../../data/stats.ts'
import type { EventOf } from './crisis-lines.ts'
import { developmentTerms, does, player } from './narrator.ts'

type TradeEvent = EventOf<'offer' | 'answer' | 'decline' | 'withdraw' | 'trade'>

export function tradeLine(event: TradeEvent, audience: Audience): LogLine {
  const done = event.type === 'trade'
  return {
    sentence: [...tradeSentence(event, audience), '.'],
    actor: event.seat,
    touches: done ? [event.rival] : [],
    weight: done ? 'notable' : 'routine',
    icon: 'trade',
  }
}

/** Only the two parties' copies of an event carry its cards. */
function tradeSentence(event: TradeEvent, audience: Audience): Sentence {
  const opening = (phrase: string) => [...does(event.seat, phrase, audience), player(event.rival, audience)]
  switch (event.type) {
    case 'offer': {
      if (!event.secret) return [...opening('offer '), ' a trade']
      const { cards, wants } = event.secret
      const wish = wants ? [`, looking for ${STAT_NAMES[wants].short}`] : []
      return [...opening('offer '), ' ', ...developmentTerms(cards), ...wish]
    }
    case 'answer':
      return [
        ...opening('answer '),
        ...(event.secret ? [' with ', ...developmentTerms(event.secret.cards)] : []),
      ]
    case 'decline':
      return opening('decline to trade with ')
    case 'withdraw':
      return opening('call off the trade with ')
    case 'trade': {
      const { secret, gave, got } = event
      const given = secret ? developmentTerms(secret.offered) : [counted(gave, 'card')]
      const taken = secret
        ? developmentTerms(secret.returned)
        : [got === 0 ? 'nothing' : counted(got, 'card')]
      return [...opening('trade with '), ': ', ...given, ' for ', ...taken]
    }
  }
}
