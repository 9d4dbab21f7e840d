import { at } from '../../../../engine/lists.ts'
import { crisisCard } from '../../content/crises.ts'
import { DECISION_LISTS, type CrisisAction, type Response } from '../../content/decision-lists.ts'
import type { Actor } from '../../model/play.ts'
import { activePlayer, canPay, openCrisis, recoveryLeft, warTakers } from '../../model/queries.ts'
import type { CrisisDecision } from '../../model/state.ts'
import { costsRefusal, handRefusal } from '../refusals.ts'
import {
  amountLimit,
  isSpending,
  maxAmount,
  maxBoost,
  maxPressure,
  plainly,
  termsOf,
  usefulBoost,
} from './terms.ts'
import { bindingRefusal, takerRefusal } from './war.ts'

/** Takes any action that is on the decision's list. */
export function responseRefusal(actor: Actor, decision: CrisisDecision, chosen: CrisisAction): string | null {
  const action = plainly(chosen)
  const { response, costs } = termsOf(actor, decision, action)
  return (
    ruledOut(actor, decision, response) ??
    detailRefusal(actor, decision, response, action) ??
    costsRefusal(activePlayer(actor), costs)
  )
}

/** Every legal answer, but for the choice of which cards to discard at Peace Talks. */
export function listResponses(actor: Actor, out: CrisisAction[], decision: CrisisDecision): void {
  for (const response of DECISION_LISTS[decision.kind]) {
    const ways = countWays(actor, decision, response)
    for (let index = 0; index < ways; index++) out.push(wayToRespond(actor, response, index))
  }
}

/** The one legal answer, or null as soon as a second turns up. */
export function onlyResponse(actor: Actor, decision: CrisisDecision): CrisisAction | null {
  let only: Response | null = null
  for (const response of DECISION_LISTS[decision.kind]) {
    const ways = countWays(actor, decision, response)
    if (ways === 0) continue
    if (only || ways > 1) return null
    only = response
  }
  return only && wayToRespond(actor, only, 0)
}

function isOpen(actor: Actor, decision: CrisisDecision, response: Response): boolean {
  if (response.costs) for (const cost of response.costs) if (!canPay(activePlayer(actor), cost)) return false
  return ruledOut(actor, decision, response) === null
}

function ruledOut(actor: Actor, { kind, card }: CrisisDecision, { type }: Response): string | null {
  if (type === 'decriminalise' && !crisisCard(card).decriminalisable) {
    return `${crisisCard(card).name} cannot be decriminalised.`
  }
  const crisis = kind === 'war' ? openCrisis(actor, card) : null
  return crisis?.type === 'war' ? bindingRefusal(crisis, type) : null
}

function detailRefusal(
  actor: Actor,
  decision: CrisisDecision,
  response: Response,
  action: CrisisAction,
): string | null {
  if ('target' in action) return takerRefusal(actor, action.target)
  if (isSpending(action)) {
    const limit = amountLimit(actor, decision, response)
    if (action.amount <= limit) return null
    const shared = action.type === 'recover' && limit === recoveryLeft(actor)
    return `You can spend at most ${limit} ECO ${shared ? 'on all your Disasters in the rest of this turn' : 'on this now'}.`
  }
  const useful = usefulBoost(actor, decision, response)
  if ('boost' in action && action.boost > useful)
    return `Buying +${useful} already makes the best result certain.`
  if (action.type !== 'pressure') return null
  if (action.cards.length === 0) return 'Applying pressure takes at least one card from your hand.'
  if (action.cards.length > 1 + useful) return `${1 + useful} cards already make an accord certain.`
  return handRefusal(actor.hand, action.cards)
}

/** How many legal answers one line of the list holds. */
function countWays(actor: Actor, decision: CrisisDecision, response: Response): number {
  if (!isOpen(actor, decision, response)) return 0
  if (response.boost) return maxBoost(actor, decision, response) + 1
  if (response.upTo) return maxAmount(actor, decision, response)
  if (response.type === 'pressure') return maxPressure(actor, decision, response, actor.hand.length)
  return response.type === 'handOff' || response.type === 'giveAway' ? warTakers(actor).length : 1
}

/** One of those answers, from the cheapest up. */
function wayToRespond(actor: Actor, { type }: Response, index: number): CrisisAction {
  switch (type) {
    case 'handOff':
    case 'giveAway':
      return { type, target: at(warTakers(actor), index) }
    case 'stimulus':
    case 'austerity':
    case 'reform':
    case 'fund':
      return { type, boost: index }
    case 'invest':
    case 'aid':
    case 'research':
    case 'recover':
      return { type, amount: index + 1 }
    case 'pressure':
      return { type, cards: actor.hand.slice(0, index + 1) }
    default:
      return { type }
  }
}
