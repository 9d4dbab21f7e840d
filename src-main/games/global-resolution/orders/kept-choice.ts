import { at } from '../../../engine/lists.ts'
import { crisisCard } from '../content/crises.ts'
import { DECISION_LISTS, type CrisisAction } from '../content/decision-lists.ts'
import { openCrisis } from '../model/queries.ts'
import type { CrisisDecision } from '../model/state.ts'
import type { ActorView, View } from '../model/view.ts'
import { plainly } from '../rules/crises/terms.ts'
import { answer, sizeOf } from './answers.ts'
import { keptId, REPEATABLE, type KeptChoice } from './order.ts'

/** The order that would repeat this answer, if the crisis can ask again. */
export function keeping(view: ActorView, { card }: CrisisDecision, chosen: CrisisAction): KeptChoice | null {
  const action = plainly(chosen)
  const type = REPEATABLE.find((repeatable) => repeatable === action.type)
  if (!type || !openCrisis(view, card) || view.turn === view.lastTurn) return null
  return { id: keptId(card), card, type, size: sizeOf(action) }
}

export function keptAnswer({ card, type, size }: KeptChoice, view: ActorView): CrisisAction | null {
  const { decision } = view
  if (!decision || !('card' in decision) || decision.card !== card) return null
  if (type === 'pressure' && view.hand.length < size) return null
  return answer(view, decision, type, size)
}

export function hasLapsed({ card }: KeptChoice, { viewer, players, globals }: View): boolean {
  const held = viewer === 'spectator' ? [] : at(players, viewer).crises
  return ![...held, ...globals].some((crisis) => crisis.card === card)
}

/** Such as "Tech Bubble: stimulus package at +2". */
export function keptLabel(order: KeptChoice): string {
  const crisis = crisisCard(order.card)
  const responses = crisis.type === 'embarrassment' ? [] : DECISION_LISTS[crisis.type]
  const response = responses.find(({ type }) => type === order.type)
  const choice = `${crisis.name}: ${response?.name.toLowerCase() ?? 'no such choice'}`
  if (order.size === 0) return choice
  if (order.type === 'pressure')
    return `${choice} with ${order.size === 1 ? 'my least useful card' : `my ${order.size} least useful cards`}`
  return response?.upTo ? `${choice}, ${order.size} ECO a turn` : `${choice} at +${order.size}`
}
