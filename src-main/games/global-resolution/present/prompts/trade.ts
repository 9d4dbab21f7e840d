import type { Seat } from '../../../../engine/game.ts'
import { at } from '../../../../engine/lists.ts'
import type { Audience } from '../../../../engine/presenter.ts'
import type { Field, Prompt } from '../../../../engine/prompt.ts'
import type { Sentence } from '../../../../engine/sentence.ts'
import { counted } from '../../../../engine/words.ts'
import type { DevelopmentId } from '../../content/developments.ts'
import { STAT_NAMES, TRAITS } from '../../content/stats.ts'
import { activePlayer, rivalsOf } from '../../model/queries.ts'
import type { ActorView } from '../../model/view.ts'
import { leastUseful } from '../../orders/card-order.ts'
import { lowestTrait } from '../../orders/lowest-trait.ts'
import { phaseEntry } from '../entries.ts'
import { developmentTerm, does, joined, player } from '../log/narrator.ts'
import { developmentText } from '../words.ts'
import { cardsField, option, rivalField, trailerOf } from './fields.ts'

const heading = {
  eyebrow: 'Your decision · Trade',
  icon: 'trade',
  entry: phaseEntry('trade'),
  layout: 'cards',
} as const

export function offerPrompt(view: ActorView, audience: Audience): Prompt {
  const proposer = activePlayer(view)
  const offer = {
    type: 'offer',
    target: trailerOf(view, rivalsOf(view, view.seat)),
    cards: leastUseful(view, 1),
    wants: lowestTrait(proposer),
  } as const
  return {
    ...heading,
    kind: 'offer',
    title: 'Offer a trade?',
    subtitle: `${counted(proposer.offers, 'offer')} left this turn`,
    notes: [],
    options: [
      option(view, { type: 'pass' }, { label: 'Keep my cards' }),
      option(view, offer, {
        label: 'Make an offer',
        summary: 'you can still withdraw',
        fields: offerFields(view, audience),
      }),
    ],
    initial: 'pass',
  }
}

export function answerPrompt(view: ActorView, audience: Audience): Prompt {
  const { offered = [], wants } = view.trade ?? {}
  const notes = [[...does(view.seat, 'offer ', audience), ...withEffects(offered), '.']]
  if (wants) notes.push([`They are looking for ${STAT_NAMES[wants].short}.`])
  const fields = [cardsField('Give in return', view.hand)]
  return {
    ...heading,
    kind: 'answer',
    title: 'An offer for you',
    subtitle: `From ${at(audience.names, view.seat)}`,
    notes,
    options: [
      option(view, { type: 'decline' }, { label: 'Decline' }),
      option(
        view,
        { type: 'answer', cards: [] },
        { label: 'Answer', summary: 'they confirm or withdraw', fields },
      ),
    ],
    initial: 'decline',
  }
}

export function confirmPrompt(view: ActorView, rival: Seat, audience: Audience): Prompt {
  const { offered = [], returned = [] } = view.trade ?? {}
  return {
    ...heading,
    kind: 'confirm',
    title: 'Close the deal?',
    subtitle: `With ${at(audience.names, rival)}`,
    notes: [
      ['You give ', ...withEffects(offered), '.'],
      [player(rival, audience), ' gives ', ...withEffects(returned), '.'],
    ],
    options: [
      option(view, { type: 'confirm' }, { label: 'Make the trade' }),
      option(view, { type: 'withdraw' }, { label: 'Withdraw' }),
    ],
    initial: returned.length > 0 ? 'confirm' : 'withdraw',
  }
}

function offerFields(view: ActorView, audience: Audience): Field[] {
  const wishes = TRAITS.map((trait) => ({
    value: trait,
    label: STAT_NAMES[trait].short,
    detail: `you have ${activePlayer(view)[trait]}`,
    icon: trait,
  }))
  const rivals = rivalField(view, audience, 'To')
  return [
    ...(rivals.choices.length > 1 ? [rivals] : []),
    { ...cardsField('Give', view.hand), tentative: true },
    { type: 'one', key: 'wants', label: 'Ask for', choices: [...wishes, { value: null, label: 'Anything' }] },
  ]
}

function withEffects(cards: readonly DevelopmentId[]): Sentence {
  if (cards.length === 0) return ['nothing']
  return joined(
    cards.map((card) => [developmentTerm(card), ` (${developmentText(card)})`]),
    ', ',
  )
}
