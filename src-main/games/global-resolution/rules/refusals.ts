import type { Seat } from '../../../engine/game.ts'
import { crisisCard } from '../content/crises.ts'
import type { Cost } from '../content/effects.ts'
import type { Stats } from '../content/stats.ts'
import { costText } from '../content/text.ts'
import { canPay } from '../model/queries.ts'
import type { CrisisDecision, Decision, World } from '../model/state.ts'

const TASKS: Record<Exclude<Decision, CrisisDecision>['kind'], string> = {
  discard: 'discard',
  offer: 'offer a trade or pass',
  answer: 'answer the offer or decline it',
  confirm: 'confirm the trade or withdraw it',
  grow: 'choose a trait to grow',
  convert: 'convert a trait or pass',
  policy: 'play a card or pass',
}

/** For an action that is no answer to the decision. */
export function notNow(decision: Decision): string {
  const task =
    'card' in decision ? `decide what to do about ${crisisCard(decision.card).name}` : TASKS[decision.kind]
  return `You cannot do that now: you are to ${task}.`
}

export function costRefusal(stats: Stats, cost: Cost): string | null {
  return canPay(stats, cost) ? null : `That costs ${costText(cost)}, and you have ${stats[cost.stat]}.`
}

export function costsRefusal(stats: Stats, costs: readonly Cost[]): string | null {
  const unmet = costs.find((cost) => !canPay(stats, cost))
  return unmet ? costRefusal(stats, unmet) : null
}

export function targetRefusal(world: World, target: Seat | null): string | null {
  if (target === null) return 'Choose a rival.'
  if (target === world.seat) return 'Choose a rival, not yourself.'
  return target < world.players.length ? null : 'Nobody sits in that seat.'
}

/** Why these cards cannot all be taken from this hand. */
export function handRefusal(hand: readonly number[], cards: readonly number[]): string | null {
  if (!cards.every((card) => hand.includes(card))) return 'You can only use cards from your own hand.'
  return cards.some((card, index) => cards.indexOf(card) < index) ? 'You have chosen a card twice.' : null
}
