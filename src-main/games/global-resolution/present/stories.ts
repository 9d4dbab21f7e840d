import type { Seat } from '../../../engine/game.ts'
import { varied, type Headline, type PastRound, type Story } from '../../../engine/headlines.ts'
import { at, best, sum } from '../../../engine/lists.ts'
import type { Audience } from '../../../engine/presenter.ts'
import type { Sentence } from '../../../engine/sentence.ts'
import { counted } from '../../../engine/words.ts'
import { strategicValue, type CrisisId } from '../content/crises.ts'
import { TRAITS, type Stat } from '../content/stats.ts'
import { TABLES } from '../content/tables.ts'
import { changeText } from '../content/text.ts'
import type { Change, Event } from '../model/events.ts'
import type { Ruleset } from '../model/ruleset.ts'
import { crisisWording, wasOvercome, type Wording } from './crisis-wording.ts'
import { tableEntry } from './entries.ts'
import { crisisOf } from './log/crisis-lines.ts'
import { crisisTerm, developmentTerm, does, player } from './log/narrator.ts'

interface Desk {
  turn: number
  turnsLeft: number
  audience: Audience
  /** What a point of a trait will come to in PP: the lowest of four is paid once a turn. */
  traitWorth: number
}

/** A story whose words wait until it is known which others would share them. */
type Unworded = Omit<Story, 'sentence'> & { card: CrisisId; wording: Wording }

/** Everyone rolls a quirk and plays cards every turn, so those move the standings less than their size says. */
const ROUTINE = 0.5

export function stories(ruleset: Ruleset, { number, events }: PastRound<Event>, audience: Audience): Story[] {
  const turnsLeft = ruleset.turns - number
  const desk = { turn: number, turnsLeft, audience, traitWorth: turnsLeft / TRAITS.length }
  const dealings = events.filter((event) => crisisOf(event) !== null)
  const affairs = Map.groupBy(dealings, (event) => `${crisisOf(event)} ${'seat' in event ? event.seat : ''}`)
  const crises = [...affairs.values()].flatMap((affair) => crisisStory(affair, desk) ?? [])
  const unworded = crises.filter((story) => 'wording' in story)
  return [
    ...crises.filter((story) => 'sentence' in story),
    ...worded(unworded, desk),
    ...events.flatMap((event) => routineStory(event, desk) ?? []),
  ]
}

/** Stories of a kind take its wordings in turn, weightiest first, so that those told together differ. */
function worded(unworded: readonly Unworded[], { turn, audience }: Desk): Story[] {
  const ranked = unworded.toSorted((first, second) => second.weight - first.weight)
  return [...Map.groupBy(ranked, ({ wording }) => wording[0]).values()].flatMap((alike) =>
    alike.map(({ card, wording, ...story }, index) => {
      const [before = '', after = ''] = varied(turn + index, ...wording).split('_')
      const sentence = [...does(story.seat, before, audience), crisisTerm(card), after].filter(Boolean)
      return { ...story, sentence }
    }),
  )
}

/** All that passed between one nation and one crisis in the turn. */
function crisisStory(events: readonly Event[], desk: Desk): Story | Unworded | null {
  const first = at(events, 0)
  const card = crisisOf(first)
  if (card === null || !('seat' in first)) return null
  const { seat } = first
  const changes = events.flatMap((event) => ('changes' in event ? event.changes : []))
  const { worth, figure } = effectOn(seat, changes, desk, wasOvercome(events, card))
  const weight = Math.abs(worth)
  const ahead = events.flatMap((event) => burdenStory(event, card, desk) ?? []).at(-1)
  const isOver = events.some(({ type }) => type === 'close')
  if (ahead && !isOver) return { ...ahead, weight: weight + ahead.weight }

  const wording = crisisWording(events, card, worth > 0)
  if (!wording) return null
  // An end also spares its holder the turns to come.
  const relief = isOver && events.every(({ type }) => type !== 'flip') ? 2 * desk.traitWorth : 0
  return {
    key: `${isOver ? 'ends' : 'crisis'} ${card}`,
    weight: weight + relief,
    seat,
    card,
    wording,
    figure,
  }
}

/** A burden that is still to be borne counts for about what it will cost. */
function burdenStory(
  event: Event,
  card: CrisisId,
  { turn, turnsLeft, audience, traitWorth }: Desk,
): Story | Unworded | null {
  const toBear = (seat: Seat, points: number, text: string, wording: Wording): Unworded => ({
    key: `crisis ${card}`,
    weight: points * traitWorth,
    seat,
    card,
    wording,
    figure: { text, tone: 'bad' },
  })
  if (event.type === 'magnitude') {
    const { seat, points } = event
    return toBear(seat, points, `${points} ECO`, ['face the cost of _', 'begin the work of _'])
  }
  if (event.type === 'timer') {
    const { seat, timer } = event
    return toBear(seat, Math.min(timer, turnsLeft) / 2, counted(timer, 'turn'), [
      'run into trouble over _',
      'face a downturn over _',
    ])
  }
  if (event.type !== 'respond' || !('target' in event.action)) return null
  const { seat, action } = event
  const opening = does(seat, varied(turn + seat, 'hand ', 'leave '), audience)
  const sentence = [...opening, crisisTerm(card), ' to ', player(action.target, audience)]
  return {
    key: `handed ${card} ${seat}`,
    weight: (2 + strategicValue(card) / 2) * traitWorth,
    seat,
    sentence,
  }
}

function routineStory(event: Event, desk: Desk): Story | null {
  const { audience } = desk
  if (event.type === 'roll' && event.source === 'quirk') {
    const { seat, table, row, changes } = event
    const { worth, figure } = effectOn(seat, changes, desk)
    const text = at(TABLES[table].rows, row).name ?? 'a quirk'
    const opening = does(seat, worth > 0 ? 'gain from ' : 'lose ground to ', audience)
    const sentence: Sentence = [...opening, { kind: 'term', text, entry: tableEntry(table) }]
    return { key: `quirk ${seat}`, weight: ROUTINE * Math.abs(worth), seat, sentence, figure }
  }
  if (event.type !== 'play') return null
  const { seat, card, target, changes } = event
  const key = `play ${card}`
  const blow = target === null ? null : effectOn(target, changes, desk)
  if (target !== null && blow && blow.worth < 0) {
    const sentence = [
      ...does(seat, 'use ', audience),
      developmentTerm(card),
      ' against ',
      player(target, audience),
    ]
    return { key, weight: -blow.worth, seat, sentence, figure: blow.figure }
  }
  const { worth, figure } = effectOn(
    seat,
    changes.filter(({ stat }) => stat === 'prestige'),
    desk,
  )
  const opening = does(
    seat,
    varied(desk.turn + seat, 'win prestige through ', 'gain standing with '),
    audience,
  )
  return { key, weight: ROUTINE * worth, seat, sentence: [...opening, developmentTerm(card)], figure }
}

/** What some changes are worth to a seat in PP, and the largest that points the way the story does. */
function effectOn(
  seat: Seat,
  changes: readonly Change[],
  { traitWorth }: Desk,
  isGoodNews = false,
): { worth: number; figure: Headline['figure'] } {
  const own = changes.filter((change) => change.seat === seat)
  const totals = [...TRAITS, 'prestige' as const].map((stat: Stat) => {
    const by = sum(own.filter((change) => change.stat === stat).map((change) => change.by))
    return { stat, by, worth: stat === 'prestige' ? by : by * traitWorth }
  })
  const worth = sum(totals.map((total) => total.worth))
  const way = isGoodNews ? 1 : Math.sign(worth)
  const { stat, by } = best(totals, (total) => total.by * way)
  return {
    worth,
    figure: by * way <= 0 ? undefined : { text: changeText(by, stat), tone: by > 0 ? 'good' : 'bad' },
  }
}
