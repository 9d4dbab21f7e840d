import { legacySentence } from '../../../../engine/legacies.ts'
import { at, sum } from '../../../../engine/lists.ts'
import type { Audience, Moment } from '../../../../engine/presenter.ts'
import { explained, listedPieces, type LogLine, type Sentence } from '../../../../engine/sentence.ts'
import { capitalised, counted } from '../../../../engine/words.ts'
import { LEGACIES } from '../../content/legacies.ts'
import type { Event, EventOf } from '../../model/events.ts'
import type { Types } from '../../rules/types.ts'
import { crisisIcon } from '../entries.ts'
import { MOVE_LINES } from '../moves/index.ts'
import type { Lines } from '../moves/words.ts'
import { changeList, withChanges, type Changing } from './changes.ts'
import { closeLine, crisisChange, rollLine, shortenSentence, timerSentence } from './crisis-lines.ts'
import { asRolled, crisisTerm, developmentTerms, does, player, routine } from './narrator.ts'
import { unasked } from './unasked.ts'

/** What the game does by itself is worded here, and what a player does is worded with its move. */
const LINES: Lines<Event['type']> = {
  ...MOVE_LINES,
  handicap: ({ seat, prestige }, audience) =>
    routine(seat, 'prestige', does(seat, `start with ${prestige} PP extra, as a handicap.`, audience)),
  legacy: ({ seat, id }, audience) =>
    routine(seat, 'prestige', [...does(seat, 'hold the legacy ', audience), ...legacySentence(LEGACIES, id)]),
  turn: ({ turn }) => ({ sentence: [`Turn ${turn}`], weight: 'heading' }),
  shuffle: ({ deck }) => ({
    sentence: [`The ${capitalised(deck)} deck is reshuffled.`],
    weight: 'routine',
    icon: 'cards',
  }),
  draw: (event, audience) => routine(event.seat, 'cards', drawSentence(event, audience)),
  look: (event, audience) => routine(event.seat, 'look', lookSentence(event, audience)),
  prestige: (event, audience) => routine(event.seat, 'prestige', prestigeSentence(event, audience)),
  flip({ seat, card }, audience) {
    const sentence = [...does(seat, 'turn up ', audience), crisisTerm(card), '.']
    return { sentence, actor: seat, weight: 'notable', icon: crisisIcon(card) }
  },
  magnitude: ({ seat, card, points, dice }) =>
    routine(seat, crisisIcon(card), [
      crisisTerm(card),
      ` will cost ${points} ECO${points < sum(dice) ? ', eased by a legacy' : ''}`,
      ...asRolled(dice),
    ]),
  timer: (event) => routine(event.seat, crisisIcon(event.card), timerSentence(event)),
  shorten: (event, audience) => routine(event.seat, crisisIcon(event.card), shortenSentence(event, audience)),
  toll: (event, audience) =>
    routine(event.seat, crisisIcon(event.card), [
      ...does(event.seat, 'suffer from ', audience),
      crisisTerm(event.card),
      ...withChanges(event, audience),
    ]),
  roll: rollLine,
  close: closeLine,
  over: (event, audience) => ({
    sentence: overSentence(event, audience),
    weight: 'notable',
    icon: 'prestige',
  }),
}

export function describe(event: Event, audience: Audience, moment?: Moment<Types>): LogLine | null {
  const { viewer } = audience
  const line = lineOf(event, audience)
  const crisis = crisisChange(event)
  return explained(
    line && crisis ? { ...line, crisis } : line,
    moment && viewer !== 'spectator' ? unasked(event, moment, viewer) : null,
  )
}

function lineOf<Type extends Event['type']>(event: EventOf<Type>, audience: Audience): LogLine | null {
  const type: Type = event.type
  return LINES[type](event, audience)
}

function drawSentence({ seat, count, secret }: EventOf<'draw'>, audience: Audience): Sentence {
  const cards = secret ? developmentTerms(secret.cards) : [counted(count, 'card')]
  return [...does(seat, 'draw ', audience), ...cards, '.']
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
