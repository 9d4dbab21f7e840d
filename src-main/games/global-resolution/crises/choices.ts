import { range } from '../../../engine/lists.ts'
import type { CrisisAction } from '../actions.ts'
import { crisisCard } from '../data/crises.ts'
import { DECISION_LISTS, type Response } from '../data/decision-lists.ts'
import type { DevelopmentId } from '../data/developments.ts'
import type { CrisisDecision, World } from '../state.ts'
import { activePlayer, canPay, costsRefusal, handRefusal, openCrisis, warTakers } from '../world.ts'
import { amountLimit, maxAmount, maxBoost, maxPressure, plainly, termsOf, usefulBoost } from './terms.ts'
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
    if (!isOpen(world, decision, response)) continue
    for (const action of waysToRespond(world, hand, decision, response)) actions.push(action)
  }
  return actions
}

/** The one legal answer, or null as soon as a second turns up. */
export function onlyResponse(world: World, hand: Hand, decision: CrisisDecision): CrisisAction | null {
  let only: CrisisAction | null = null
  for (const response of DECISION_LISTS[decision.kind]) {
    if (!isOpen(world, decision, response)) continue
    for (const action of waysToRespond(world, hand, decision, response)) {
      if (only) return null
      only = action
    }
  }
  return only
}

function isOpen(world: World, decision: CrisisDecision, response: Response): boolean {
  const affordable = response.costs?.every((cost) => canPay(activePlayer(world), cost)) ?? true
  return affordable && ruledOut(world, decision, response) === null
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
  if ('amount' in action) {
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

function waysToRespond(
  world: World,
  hand: Hand,
  decision: CrisisDecision,
  response: Response,
): CrisisAction[] {
  const { type } = response
  switch (type) {
    case 'handOff':
    case 'giveAway':
      return warTakers(world).map((target) => ({ type, target }))
    case 'stimulus':
    case 'austerity':
    case 'reform':
    case 'fund':
      return range(maxBoost(world, decision, response) + 1).map((boost) => ({ type, boost }))
    case 'invest':
    case 'aid':
    case 'research':
    case 'recover':
      return range(maxAmount(world, decision, response), 1).map((amount) => ({ type, amount }))
    case 'pressure': {
      const counts = range(maxPressure(world, decision, response, hand.length), 1)
      return counts.map((count) => ({ type, cards: hand.slice(0, count) }))
    }
    default:
      return [{ type }]
  }
}
