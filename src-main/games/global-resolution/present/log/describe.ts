import type { Seat } from '../../../../engine/game.ts'
import { at, sum } from '../../../../engine/lists.ts'
import type { Audience } from '../../../../engine/presenter.ts'
import { listedPieces, type LogLine, type Sentence } from '../../../../engine/sentence.ts'
import { capitalised, counted } from '../../../../engine/words.ts'
import type { Event } from '../../events.ts'
import { crisisIcon, developmentEntry } from '../entries.ts'
import { changeList, touchedBy, withChanges, type Changing } from './changes.ts'
import {
  closeLine,
  respondLine,
  rollLine,
  shortenSentence,
  timerSentence,
  type EventOf,
} from './crisis-lines.ts'
import { asRolled, crisisTerm, developmentTerm, developmentTerms, does, player } from './narrator.ts'
import { tradeLine } from './trade-lines.ts'

export function describe(event: Event, audience: Audience): LogLine | null {
  switch (event.type) {
    case 'turn':
      return { sentence: [`Turn ${event.turn}`], weight: 'heading' }
    case 'shuffle':
      return {
        sentence: [`The ${capitalised(event.deck)} deck is reshuffled.`],
        weight: 'routine',
        icon: 'cards',
      }
    case 'draw':
      return routine(event.seat, 'cards', drawSentence(event, audience))
    case 'discard':
      return routine(event.seat, 'discard', [
        ...does(event.seat, 'discard ', audience),
        ...developmentTerms(event.cards),
        '.',
      ])
    case 'offer':
    case 'answer':
    case 'decline':
    case 'withdraw':
    case 'trade':
      return tradeLine(event, audience)
    case 'grow':
    case 'convert':
      return routine(event.seat, 'growth', [
        ...does(event.seat, event.type, audience),
        ...withChanges(event, audience),
      ])
    case 'play':
      return playLine(event, audience)
    case 'look':
      return routine(event.seat, 'look', lookSentence(event, audience))
    case 'prestige':
      return routine(event.seat, 'prestige', prestigeSentence(event, audience))
    case 'flip': {
      const sentence = [...does(event.seat, 'turn up ', audience), crisisTerm(event.card), '.']
      return { sentence, actor: event.seat, weight: 'notable', icon: crisisIcon(event.card) }
    }
    case 'magnitude':
      return routine(event.seat, crisisIcon(event.card), [
        crisisTerm(event.card),
        ` will cost ${event.points} ECO`,
        ...asRolled(event.dice),
      ])
    case 'timer':
      return routine(event.seat, crisisIcon(event.card), timerSentence(event))
    case 'shorten':
      return routine(event.seat, crisisIcon(event.card), shortenSentence(event, audience))
    case 'toll':
      return routine(event.seat, crisisIcon(event.card), [
        ...does(event.seat, 'suffer from ', audience),
        crisisTerm(event.card),
        ...withChanges(event, audience),
      ])
    case 'respond':
      return respondLine(event, audience)
    case 'roll':
      return rollLine(event, audience)
    case 'close':
      return closeLine(event, audience)
    case 'over':
      return { sentence: overSentence(event, audience), weight: 'notable', icon: 'prestige' }
  }
}

function routine(actor: Seat, icon: string, sentence: Sentence): LogLine {
  return { sentence, actor, weight: 'routine', icon }
}

function drawSentence({ seat, count, secret }: EventOf<'draw'>, audience: Audience): Sentence {
  const cards = secret ? developmentTerms(secret.cards) : [counted(count, 'card')]
  return [...does(seat, 'draw ', audience), ...cards, '.']
}

function playLine(event: EventOf<'play'>, audience: Audience): LogLine {
  const { seat, card, discard, target } = event
  const sentence = [...does(seat, 'play ', audience), developmentTerm(card)]
  if (discard !== null) sentence.push(', discarding ', developmentTerm(discard))
  sentence.push(...withChanges(event, audience))
  const touches = touchedBy(event)
  const weight = target === audience.viewer ? 'notable' : 'routine'
  return { sentence, actor: seat, touches, weight, icon: developmentEntry(card) }
}

function lookSentence({ seat, count, secret }: EventOf<'look'>, audience: Audience): Sentence {
  if (count === 0) return does(seat, 'find no crises left to look at.', audience)
  const opening = does(seat, `look at the next ${counted(count, 'crisis', 'crises')}`, audience)
  return secret ? [...opening, ': ', ...listedPieces(secret.cards.map(crisisTerm)), '.'] : [...opening, '.']
}

function prestigeSentence({ seat, changes }: Changing, audience: Audience): Sentence {
  const gain = sum(changes.map(({ by }) => by)) > 0 ? changeList(changes) : ['nothing']
  return [
    ...does(seat, 'earn ', audience),
    ...gain,
    seat === audience.viewer ? ' for your ' : ' for its ',
    { kind: 'term', text: 'lowest trait', entry: 'phase-prestige' },
    '.',
  ]
}

function overSentence({ winners, scores }: EventOf<'over'>, audience: Audience): Sentence {
  const first = at(winners, 0)
  const score = `with ${at(scores, first)} PP.`
  if (winners.length === 1) return does(first, `win ${score}`, audience)
  return [
    'The win is shared by ',
    ...listedPieces(winners.map((seat) => player(seat, audience))),
    `, ${score}`,
  ]
}
