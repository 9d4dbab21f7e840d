import { at, sum } from '../../../../engine/lists.ts'
import { developmentCard } from '../../content/developments.ts'
import { isAnswer, plainly } from '../../rules/crises/terms.ts'
import { candidates, type Action } from '../../rules/moves/index.ts'
import type { PlayAction } from '../../rules/moves/play.ts'
import { spareWorth, waitingWorth, worstFirst } from '../cards.ts'
import { responseWorth, sensibleResponses } from '../crises.ts'
import { afterEffects, afterPaying, sideEffectsWorth } from '../effects.ts'
import { grownWorth, growthEffects } from '../moves.ts'
import { worth, type Outlook } from '../outlook.ts'
import { bestPlans } from '../plans.ts'

/** Hard's own figure for any legal move. Null for a trade, whose worth lies in the other hand. */
export function moveWorth(outlook: Outlook, action: Action): number | null {
  const { decision, phase } = outlook.view
  if (phase === 'trade') return null
  if (decision && 'card' in decision && isAnswer(decision, action))
    return responseWorth(outlook, decision, plainly(action))
  if (action.type === 'discard') return -sum(action.cards.map((card) => spareWorth(outlook, card)))
  if (action.type === 'play') return playWorth(outlook, action)
  if (phase === 'policy') return worth(outlook, outlook.player)
  return Math.max(...bestPlans(outlook).map((plan) => grownWorth(outlook, plan, growthEffects(action))))
}

/** With the best that the rest of the hand can then do. */
function playWorth(outlook: Outlook, play: PlayAction): number {
  const { view, player } = outlook
  const { cost, effects: printed } = developmentCard(play.card)
  const effects = printed.filter(({ type }) => type !== 'extraPlay')
  const stats = afterEffects(outlook, cost ? afterPaying(player, [cost]) : player, effects, play)
  const plays = player.plays - Number(effects.length === printed.length)
  // The cards keep the worths that they have now, as they do in a whole plan.
  const hand = view.hand.filter((card) => card !== play.card && card !== play.discard)
  const rest = { ...outlook, view: { ...view, hand }, player: { ...player, ...stats, plays } }
  const givenUp =
    waitingWorth(outlook, play.card) + (play.discard === null ? 0 : spareWorth(outlook, play.discard))
  return at(bestPlans(rest), 0).worth + sideEffectsWorth(outlook, player, effects, play) - givenUp
}

export function alternatives(outlook: Outlook, action: Action): Action[] {
  const { view } = outlook
  const { decision } = view
  if (!decision) return []
  if ('card' in decision) {
    const answers = sensibleResponses(outlook, decision)
    const unlike = answers.filter(({ type }) => type !== action.type)
    return unlike.length > 0 ? unlike : answers
  }
  switch (decision.kind) {
    case 'discard': {
      const cards = worstFirst(outlook)
        .slice(0, decision.count + 1)
        .toSpliced(decision.count - 1, 1)
      return [{ type: 'discard', cards }]
    }
    case 'policy': {
      // A card that would be played next in any case is no other choice.
      const planned = action.type === 'play' ? at(bestPlans(outlook), 0).plays : []
      return candidates(view).filter(
        (other) => other.type !== 'play' || planned.every(({ card }) => card !== other.card),
      )
    }
    case 'offer':
      return [{ type: 'pass' }]
    case 'answer': {
      const cheapest: Action = { type: 'answer', cards: worstFirst(outlook).slice(0, 1) }
      return action.type === 'decline' ? [cheapest] : [{ type: 'decline' }]
    }
    default:
      return candidates(view)
  }
}
