import { at } from '../../../../engine/lists.ts'
import type { Audience } from '../../../../engine/presenter.ts'
import type { Field, Option, Prompt } from '../../../../engine/prompt.ts'
import { counted } from '../../../../engine/words.ts'
import { developmentCard, needsTarget, traitChoices, type DevelopmentId } from '../../content/developments.ts'
import { HAND_LIMIT } from '../../content/limits.ts'
import { activePlayer, rivalsOf } from '../../model/queries.ts'
import type { ActorView } from '../../model/view.ts'
import { byUsefulness, leastUseful } from '../../orders/card-order.ts'
import { lowestTrait } from '../../orders/lowest-trait.ts'
import type { PlayAction } from '../../rules/moves/play.ts'
import { phaseEntry } from '../entries.ts'
import { cardTarget } from '../targets.ts'
import {
  cardChoice,
  cardsField,
  initialOf,
  leaderOf,
  option,
  rivalField,
  trailerOf,
  traitChoice,
  whyNot,
} from './fields.ts'

export function policyPrompt(view: ActorView, audience: Audience): Prompt {
  const player = activePlayer(view)
  const options = view.hand.map((card) => playOption(view, card, audience))
  const suggested = byUsefulness(view).find((card) => !whyNot(view, draftPlay(view, card)))
  // The rules ask even when nothing can be played, or rivals would learn something of the hand.
  const stuck = suggested === undefined
  if (stuck) options.push(option(view, { type: 'pass' }, { label: 'Play nothing' }))
  return {
    kind: 'policy',
    eyebrow: 'Your decision · Policy',
    title: 'Play a card',
    subtitle: `${counted(player.plays, 'play')} left this turn`,
    icon: 'policy',
    entry: phaseEntry('policy'),
    notes: [],
    layout: 'menu',
    options,
    initial: initialOf(options, stuck ? 'pass' : cardTarget(suggested)),
    decline: stuck ? undefined : { label: 'Done', action: { type: 'pass' } },
  }
}

export function discardPrompt(view: ActorView, count: number): Prompt {
  const cards = leastUseful(view, count)
  const forQuirk = view.phase === 'quirk'
  const fields = [cardsField(`Choose ${count}`, view.hand, count)]
  return {
    kind: 'discard',
    eyebrow: `Your decision · ${forQuirk ? 'Quirk' : 'End of the turn'}`,
    title: `Discard ${counted(count, 'card')}`,
    subtitle: forQuirk ? 'Your nation’s quirk costs you a card' : `You can keep ${HAND_LIMIT} for next turn`,
    icon: 'discard',
    entry: phaseEntry(view.phase),
    notes: [],
    layout: 'cards',
    options: [option(view, { type: 'discard', cards }, { label: 'Discard', fields })],
    initial: 'discard',
  }
}

export function playOption(view: ActorView, card: DevelopmentId, audience: Audience): Option {
  return option(view, draftPlay(view, card), {
    id: cardTarget(card),
    label: developmentCard(card).name,
    target: cardTarget(card),
    fields: playFields(view, card, audience),
  })
}

/** Raises the lowest trait on offer, robs the leader, and helps whoever is last. */
function draftPlay(view: ActorView, card: DevelopmentId): PlayAction {
  const player = activePlayer(view)
  const development = developmentCard(card)
  const traits = traitChoices(development)
  const rivalFor = development.effects.some(({ type }) => type === 'steal') ? leaderOf : trailerOf
  const [spare = null] = development.discards ? leastUseful(view, 1, restOfHand(view, card)) : []
  return {
    type: 'play',
    card,
    trait: traits.length > 0 ? lowestTrait(player, traits) : null,
    target: needsTarget(development) ? rivalFor(view, rivalsOf(view, view.seat)) : null,
    discard: spare,
  }
}

function playFields(view: ActorView, card: DevelopmentId, audience: Audience): Field[] {
  const development = developmentCard(card)
  const fields: Field[] = []
  const traits = traitChoices(development).map((trait) => traitChoice(trait, activePlayer(view)))
  if (traits.length > 0) fields.push({ type: 'one', key: 'trait', label: 'Raise', choices: traits })
  if (needsTarget(development) && view.players.length > 2) {
    fields.push(
      rivalField(view, audience, 'Rival', (seat) => ({ detail: `${at(view.players, seat).prestige} PP` })),
    )
  }
  if (development.discards) {
    // A click in the hand must go on choosing the card to play.
    const choices = restOfHand(view, card).map((other) => ({ ...cardChoice(other), target: undefined }))
    fields.push({ type: 'one', key: 'discard', label: 'Discard', choices })
  }
  return fields
}

function restOfHand({ hand }: ActorView, card: DevelopmentId): DevelopmentId[] {
  return hand.filter((other) => other !== card)
}
