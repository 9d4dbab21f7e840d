import { at } from '../../../engine/lists.ts'
import type { CrisisAction } from '../actions.ts'
import { crisisCard } from '../data/crises.ts'
import { DECISION_LISTS, type Response } from '../data/decision-lists.ts'
import type { DevelopmentId } from '../data/developments.ts'
import type { CrisisDecision, World } from '../state.ts'
import { activePlayer, canPay, costsRefusal, handRefusal, openCrisis, warTakers } from '../world.ts'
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

type Hand = readonly DevelopmentId[]

/** Takes any action that is on the decision's list. */
export function responseRefusal(
  world: World,
  hand: Hand,
  decision: CrisisDecision,
  chosen: CrisisAction,
): string | null {
  const action = plainly(chosen)
  const { response, costs } = termsOf(world, decision, action)
  return (
    ruledOut(world, decision, response) ??
    detailRefusal(world, hand, decision, response, action) ??
    costsRefusal(activePlayer(world), costs)
  )
}

/** Every legal answer, but for the choice of which cards to discard at Peace Talks. */
export function responseCandidates(world: World, hand: Hand, decision: CrisisDecision): CrisisAction[] {
  const actions: CrisisAction[] = []
  for (const response of DECISION_LISTS[decision.kind]) {
    const ways = countWays(world, hand, decision, response)
    for (let index = 0; index < ways; index++) actions.push(wayToRespond(world, hand, response, index))
  }
  return actions
}

/** The one legal answer, or null as soon as a second turns up. */
export function onlyResponse(world: World, hand: Hand, decision: CrisisDecision): CrisisAction | null {
  let only: Response | null = null
  for (const response of DECISION_LISTS[decision.kind]) {
    const ways = countWays(world, hand, decision, response)
    if (ways === 0) continue
    if (only || ways > 1) return null
    only = response
  }
  return only && wayToRespond(world, hand, only, 0)
}

function isOpen(world: World, decision: CrisisDecision, response: Response): boolean {
  if (response.costs) for (const cost of response.costs) if (!canPay(activePlayer(world), cost)) return false
  return ruledOut(world, decision, response) === null
}

function ruledOut(world: World, { kind, card }: CrisisDecision, { type }: Response): string | null {
  if (type === 'decriminalise' && !crisisCard(card).decriminalisable) {
    return `${crisisCard(card).name} cannot be decriminalised.`
  }
  const crisis = kind === 'war' ? openCrisis(world, card) : null
  return crisis?.type === 'war' ? bindingRefusal(crisis, type) : null
}

function detailRefusal(
  world: World,
  hand: Hand,
  decision: CrisisDecision,
  response: Response,
  action: CrisisAction,
): string | null {
  if ('target' in action) return takerRefusal(world, action.target)
  if (isSpending(action)) {
    const limit = amountLimit(world, decision, response)
    return action.amount > limit ? `You can spend at most ${limit} ECO on this now.` : null
  }
  const useful = usefulBoost(world, decision, response)
  if ('boost' in action && action.boost > useful)
    return `Buying +${useful} already makes the best result certain.`
  if (action.type !== 'pressure') return null
  if (action.cards.length === 0) return 'Applying pressure takes at least one card from your hand.'
  if (action.cards.length > 1 + useful) return `${1 + useful} cards already make an accord certain.`
  return handRefusal(hand, action.cards)
}

/** How many legal answers one line of the list holds. */
function countWays(world: World, hand: Hand, decision: CrisisDecision, response: Response): number {
  if (!isOpen(world, decision, response)) return 0
  if (response.boost) return maxBoost(world, decision, response) + 1
  if (response.upTo) return maxAmount(world, decision, response)
  if (response.type === 'pressure') return maxPressure(world, decision, response, hand.length)
  return response.type === 'handOff' || response.type === 'giveAway' ? warTakers(world).length : 1
}

/** One of those answers, from the cheapest up. */
function wayToRespond(world: World, hand: Hand, { type }: Response, index: number): CrisisAction {
  switch (type) {
    case 'handOff':
    case 'giveAway':
      return { type, target: at(warTakers(world), index) }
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
      return { type, cards: hand.slice(0, index + 1) }
    default:
      return { type }
  }
}
