import { gain, lose, type Effect } from '../content/effects.ts'
import { CONVERSION, FREE_LEVELS } from '../content/limits.ts'
import { conversionsAfter } from '../optional-rules/free-conversion/bot.ts'
import { candidates, type Action } from '../rules/moves/index.ts'
import { playWorth } from './cards.ts'
import { responseWorth, sensibleResponses } from './crises.ts'
import { effectsWorth } from './effects.ts'
import type { Outlook } from './outlook.ts'
import { bestPlans, type Plan } from './plans.ts'

const PASS: Action = { type: 'pass' }

/** In PP by the end. Only the difference between two moves of one decision means anything. */
interface RatedMove {
  action: Action
  worth: number
}

/** The best first. A move that begins several plans comes once for each. */
export function rankedMoves(outlook: Outlook): RatedMove[] {
  return ratedMoves(outlook).sort((one, other) => other.worth - one.worth)
}

export function isSameMove(one: Action, other: Action): boolean {
  const keys = Object.keys(one)
  return JSON.stringify(one, keys) === JSON.stringify(other, keys)
}

export function firstMove({ plays }: Plan): Action {
  return plays[0] ?? PASS
}

/** Empty for discards and trades, which go by rule. */
export function ratedMoves(outlook: Outlook): RatedMove[] {
  const { judgement } = outlook
  const moves = onTheirMerits(outlook)
  if (judgement.liking) for (const move of moves) move.worth += judgement.liking(outlook, move.action)
  return moves
}

function onTheirMerits(outlook: Outlook): RatedMove[] {
  const { decision } = outlook.view
  switch (decision?.kind) {
    case 'grow':
      return ratedGrowth(outlook, candidates(outlook.view))
    case 'convert':
      return ratedGrowth(outlook, [
        PASS,
        ...candidates(outlook.view).filter(({ type }) => type === 'convert'),
      ])
    case 'policy':
      return ratedPlays(outlook)
    default:
      if (!decision || !('card' in decision)) return []
      return sensibleResponses(outlook, decision).map((action) => ({
        action,
        worth: responseWorth(outlook, decision, action),
      }))
  }
}

/** A bot that plans its turn grows the traits that its cards will leave behind. */
function ratedGrowth(outlook: Outlook, moves: Action[]): RatedMove[] {
  const plans = outlook.judgement.plansTurn ? bestPlans(outlook) : [{ stats: outlook.player, worth: 0 }]
  return moves.map((action) => {
    const effects = growthEffects(action)
    return { action, worth: Math.max(...plans.map((plan) => grownWorth(outlook, plan, effects))) }
  })
}

/** A plan's worth after a step of growth, and any further conversions that the rules allow. */
export function grownWorth(outlook: Outlook, plan: Pick<Plan, 'stats' | 'worth'>, growth: Effect[]): number {
  return (
    plan.worth +
    effectsWorth(outlook, plan.stats, growth) +
    conversionsAfter(outlook, plan.stats, growth).gain
  )
}

export function growthEffects(action: Action): Effect[] {
  if (action.type === 'grow') return [gain(FREE_LEVELS, action.trait)]
  return action.type === 'convert'
    ? [lose(CONVERSION.spends, action.from), gain(CONVERSION.gains, action.to)]
    : []
}

function ratedPlays(outlook: Outlook): RatedMove[] {
  const { view, judgement } = outlook
  if (judgement.plansTurn)
    return bestPlans(outlook).map((plan) => ({ action: firstMove(plan), worth: plan.worth }))
  const plays = candidates(view)
    .filter((action) => action.type === 'play')
    .map((action) => ({
      action,
      worth: playWorth(outlook, action),
    }))
  return [{ action: PASS, worth: 0 }, ...plays]
}
