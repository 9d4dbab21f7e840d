import { at } from '../../../../engine/lists.ts'
import type { Audience } from '../../../../engine/presenter.ts'
import type { Fact } from '../../../../engine/prompt.ts'
import type { LogLine } from '../../../../engine/sentence.ts'
import { capitalised } from '../../../../engine/words.ts'
import { developmentCard } from '../../content/developments.ts'
import { STAT_NAMES } from '../../content/stats.ts'
import { changeText } from '../../content/text.ts'
import type { EventOf } from '../../model/events.ts'
import { activePlayer, canPay } from '../../model/queries.ts'
import type { PlayAction } from '../../rules/moves/play.ts'
import { developmentEntry } from '../entries.ts'
import { touchedBy, withChanges } from '../log/changes.ts'
import { developmentTerm, does } from '../log/narrator.ts'
import { lowestTraitAfter, uncertain } from '../previews/consequences.ts'
import type { Consequences, Draft } from '../previews/draft.ts'
import { ownScores, rivalScores } from '../previews/facts.ts'
import { oddsOf } from '../previews/odds.ts'
import { trial } from '../previews/trial.ts'
import { lookText } from '../words.ts'
import type { Reader, Words } from './words.ts'

export const playWords: Words<'play', 'play'> = {
  button: ({ card }) => `Play ${developmentCard(card).name}`,
  name,
  preview,
  lines: { play: playLine },
}

function name({ card, trait, target, discard }: PlayAction, { audience }: Reader): string {
  const on = target === null ? '' : ` on ${at(audience.names, target)}`
  const raising = trait === null ? '' : ` for ${STAT_NAMES[trait].short}`
  const discarding = discard === null ? '' : `, discarding ${developmentCard(discard).name}`
  return `Play ${developmentCard(card).name}${on}${raising}${discarding}`
}

function preview(draft: Draft<PlayAction>): Consequences {
  const { game, view, action, audience } = draft
  const { effects } = developmentCard(action.card)
  const table = effects.find((effect) => effect.type === 'roll')?.table
  const roll = table && { table, rolls: 1, modifiers: [] }
  const changes = trial(game, view, action)
  const facts = [
    ...ownScores(view, 'You', changes),
    ...unmetMinus(draft),
    ...(action.target === null ? [] : rivalScores(view, action.target, changes, audience)),
    ...uncertain(
      'Also',
      effects.filter(({ type }) => type !== 'look'),
    ),
    ...(effects.some(({ type }) => type === 'look')
      ? [{ label: 'Crisis deck', value: capitalised(lookText(view.crisisDeck.left)) }]
      : []),
    ...(action.discard === null
      ? []
      : [{ label: 'You discard', value: developmentCard(action.discard).name }]),
    lowestTraitAfter(draft, roll),
  ]
  return { facts, odds: roll && oddsOf(view, roll) }
}

/** Only where a minus is a loss can a card be played with less than it takes. */
function unmetMinus({ view, action }: Draft<PlayAction>): Fact[] {
  const { cost } = developmentCard(action.card)
  const player = activePlayer(view)
  if (!cost || canPay(player, cost)) return []
  const left = player[cost.stat]
  const value = left === 0 ? 'nothing to lose' : `only ${left} to lose`
  return [{ label: changeText(-cost.amount, cost.stat), value, tone: 'good' }]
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
