import type { CrisisAction } from '../content/decision-lists.ts'
import type { CrisisDecision } from '../model/state.ts'
import type { ActorView } from '../model/view.ts'
import {
  amountLimit,
  boostOf,
  isSpending,
  maxAmount,
  maxPressure,
  responseTo,
  usefulBoost,
} from '../rules/crises/terms.ts'
import { leastUseful } from './card-order.ts'
import type { KeptChoice } from './order.ts'

export type AnswerType = Exclude<CrisisAction['type'], 'handOff' | 'giveAway'>

/**
 * An answer to the crisis at hand, or null if its list has no such line. A `size` is cut down to what
 * the card can still take, but never to what the player can afford: only "most" asks for that.
 */
export function answer(
  view: ActorView,
  decision: CrisisDecision,
  type: AnswerType,
  size: number | 'most',
): CrisisAction | null {
  const response = responseTo(decision, type)
  if (!response) return null
  const wanted = size === 'most' ? Infinity : size
  switch (type) {
    case 'stimulus':
    case 'austerity':
    case 'reform':
    case 'fund':
      return { type, boost: Math.min(wanted, usefulBoost(view, decision, response)) }
    case 'invest':
    case 'aid':
    case 'research':
    case 'recover': {
      const limit = size === 'most' ? maxAmount : amountLimit
      return { type, amount: Math.min(wanted, limit(view, decision, response)) }
    }
    case 'pressure': {
      const count = maxPressure(view, decision, response, size === 'most' ? view.hand.length : size)
      return { type, cards: leastUseful(view, count) }
    }
    default:
      return { type }
  }
}

export function sizeOf(action: CrisisAction): KeptChoice['size'] {
  if ('cards' in action) return action.cards.length
  return isSpending(action) ? action.amount : boostOf(action)
}
