import { at } from '../../../engine/lists.ts'
import type { Audience } from '../../../engine/presenter.ts'
import { listed } from '../../../engine/words.ts'
import type { Action, PlayAction } from '../actions.ts'
import { isAnswer, isSpending, termsOf } from '../crises/terms.ts'
import { developmentCard, type DevelopmentId } from '../data/developments.ts'
import { STAT_NAMES } from '../data/stats.ts'
import type { View } from '../view.ts'
import { confirmText } from './previews/confirm.ts'
import { cardNames } from './words.ts'

/** A longer list would crowd a hint. */
const MOST_NAMED = 4

/** The button's words, with the choices that the button leaves to the panel. */
export function moveName(view: View, action: Action, audience: Audience): string {
  switch (action.type) {
    case 'discard':
      return `Discard ${lot(action.cards)}`
    case 'offer': {
      const asking = action.wants ? `, asking for ${STAT_NAMES[action.wants].short}` : ''
      return `Offer ${lot(action.cards)} to ${at(audience.names, action.target)}${asking}`
    }
    case 'answer':
      return `Answer with ${lot(action.cards)}`
    case 'pressure':
      return `Apply pressure with ${lot(action.cards)}`
    case 'play':
      return playName(action, audience)
    default:
      return responseName(view, action) ?? confirmText(view, action, audience)
  }
}

function lot(cards: readonly DevelopmentId[]): string {
  if (cards.length <= MOST_NAMED) return cardNames(cards)
  const named = cards.slice(0, MOST_NAMED - 1).map((card) => developmentCard(card).name)
  return listed([...named, `${cards.length - named.length} more cards`])
}

function playName({ card, trait, target, discard }: PlayAction, { names }: Audience): string {
  const on = target === null ? '' : ` on ${at(names, target)}`
  const raising = trait === null ? '' : ` for ${STAT_NAMES[trait].short}`
  const discarding = discard === null ? '' : `, discarding ${developmentCard(discard).name}`
  return `Play ${developmentCard(card).name}${on}${raising}${discarding}`
}

/** Null unless it answers a crisis, and the button does not already say all. */
function responseName(view: View, action: Action): string | null {
  const { decision } = view
  if (!decision || !('card' in decision) || !isAnswer(decision, action)) return null
  if (isSpending(action) || 'target' in action) return null
  const { name } = termsOf(view, decision, action).response
  return 'boost' in action && action.boost > 0 ? `${name}, buying +${action.boost}` : name
}
