import type { Action } from './actions.ts'
import { responseCandidates, responseRefusal } from './crises/choices.ts'
import { isAnswer } from './crises/terms.ts'
import { crisisCard } from './data/crises.ts'
import type { DevelopmentId } from './data/developments.ts'
import { TRAITS } from './data/stats.ts'
import { discardCandidates, discardRefusal } from './phases/discard.ts'
import { conversionRefusal, conversions } from './phases/growth.ts'
import { playCandidates, playRefusal } from './phases/policy.ts'
import { answerCandidates, offerCandidates, offerRefusal } from './phases/trade.ts'
import type { CrisisDecision, Decision, World } from './state.ts'
import { activePlayer, handRefusal } from './world.ts'

type Hand = readonly DevelopmentId[]

/** Judges by the public world and the acting seat's hand alone, so a view serves as well as a state. */
export function refusal(world: World, hand: Hand, action: Action): string | null {
  const { decision } = world
  if (decision === null) return 'The game is over.'
  if ('card' in decision) {
    if (isAnswer(decision, action)) return responseRefusal(world, hand, decision, action)
    return notNow(`decide what to do about ${crisisCard(decision.card).name}`)
  }
  return routineRefusal(world, hand, decision, action)
}

function routineRefusal(
  world: World,
  hand: Hand,
  decision: Exclude<Decision, CrisisDecision>,
  action: Action,
): string | null {
  switch (decision.kind) {
    case 'discard':
      if (action.type === 'discard') return discardRefusal(hand, decision.count, action.cards)
      return notNow('discard')
    case 'offer':
      if (action.type === 'offer') return offerRefusal(world, hand, action)
      return action.type === 'pass' ? null : notNow('offer a trade or pass')
    case 'answer':
      if (action.type === 'answer') return handRefusal(hand, action.cards)
      return action.type === 'decline' ? null : notNow('answer the offer or decline it')
    case 'confirm':
      return action.type === 'confirm' || action.type === 'withdraw'
        ? null
        : notNow('confirm the trade or withdraw it')
    case 'grow':
      return action.type === 'grow' ? null : notNow('choose a trait to grow')
    case 'convert':
      if (action.type === 'convert') return conversionRefusal(activePlayer(world), action)
      return action.type === 'pass' ? null : notNow('convert a trait or pass')
    case 'policy':
      if (action.type === 'play') return playRefusal(world, hand, action)
      return action.type === 'pass' ? null : notNow('play a card or pass')
  }
}

export function candidates(world: World, hand: Hand): Action[] {
  const { decision } = world
  if (decision === null) return []
  switch (decision.kind) {
    case 'discard':
      return discardCandidates(hand, decision.count)
    case 'offer':
      return orPass(offerCandidates(world, hand))
    case 'answer':
      return answerCandidates(hand)
    case 'confirm':
      return [{ type: 'confirm' }, { type: 'withdraw' }]
    case 'grow':
      return TRAITS.map((trait) => ({ type: 'grow', trait }))
    case 'convert':
      return orPass(conversions(activePlayer(world)))
    case 'policy':
      return orPass(playCandidates(world, hand))
    default:
      return responseCandidates(world, hand, decision)
  }
}

function notNow(task: string): string {
  return `You cannot do that now: you are to ${task}.`
}

function orPass(actions: Action[]): Action[] {
  actions.push({ type: 'pass' })
  return actions
}
