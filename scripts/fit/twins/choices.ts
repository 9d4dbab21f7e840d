import { pick, type Chance } from '../../../src-main/engine/chance.ts'
import { at } from '../../../src-main/engine/lists.ts'
import { spareWorth, worstFirst } from '../../../src-main/games/global-resolution/bot/cards.ts'
import { responseWorth, sensibleResponses } from '../../../src-main/games/global-resolution/bot/crises.ts'
import { isSameMove } from '../../../src-main/games/global-resolution/bot/moves.ts'
import {
  outlookFrom,
  type Judgement,
  type Outlook,
} from '../../../src-main/games/global-resolution/bot/outlook.ts'
import { bestPlans } from '../../../src-main/games/global-resolution/bot/plans.ts'
import { chooseAction } from '../../../src-main/games/global-resolution/bot/choose.ts'
import type { CrisisAction } from '../../../src-main/games/global-resolution/content/decision-lists.ts'
import { PLAYS_A_TURN } from '../../../src-main/games/global-resolution/content/limits.ts'
import type { CrisisDecision } from '../../../src-main/games/global-resolution/model/state.ts'
import type { ActorView } from '../../../src-main/games/global-resolution/model/view.ts'
import { isAnswer } from '../../../src-main/games/global-resolution/rules/crises/terms.ts'
import type { Action } from '../../../src-main/games/global-resolution/rules/moves/index.ts'
import type { Line } from './line.ts'

/** A move that was nearly made in place of another. */
export interface Choice {
  /** How much better than the move made a judgement thinks it. */
  gain(judgement: Judgement): number
  make(twin: Line): void
  horizon: number
}

/** Null where the move has no near rival. Only close choices teach anything. */
export function otherChoice(outlook: Outlook, action: Action, chance: Chance): Choice | null {
  const { decision, phase, players, seat } = outlook.view
  if (decision && 'card' in decision && isAnswer(decision, action))
    return otherAnswer(outlook, decision, action, chance)
  if (action.type === 'discard' && phase === 'end') return otherDiscard(outlook, action.cards.length, chance)
  return action.type === 'play' && at(players, seat).plays === PLAYS_A_TURN
    ? otherPlan(outlook, chance)
    : null
}

function isNear({ judgement, level }: Outlook, choice: Choice): boolean {
  return choice.gain(judgement) > -1.5 - level
}

function otherAnswer(outlook: Outlook, decision: CrisisDecision, made: CrisisAction, chance: Chance) {
  const near = sensibleResponses(outlook, decision)
    .filter((answer) => !isSameMove(answer, made))
    .map((answer): Choice => ({
      gain(judgement) {
        const seen = outlookFrom(outlook.view, judgement)
        return responseWorth(seen, decision, answer) - responseWorth(seen, decision, made)
      },
      make: (twin) => twin.play(answer),
      horizon: 3,
    }))
    .filter((choice) => isNear(outlook, choice))
  return near.length > 0 ? pick(near, chance) : null
}

function otherDiscard(outlook: Outlook, count: number, chance: Chance): Choice {
  const hand = worstFirst(outlook)
  const place = chance.below(count)
  const [kept, lost] = [at(hand, place), pick(hand.slice(count), chance)]
  return {
    gain(judgement) {
      const seen = outlookFrom(outlook.view, judgement)
      return spareWorth(seen, kept) - spareWorth(seen, lost)
    },
    make: (twin) => twin.play({ type: 'discard', cards: hand.slice(0, count).with(place, lost) }),
    horizon: 3,
  }
}

/** One of the planned cards is held back for the rest of the turn. */
function otherPlan(outlook: Outlook, chance: Chance): Choice | null {
  const { view, seat, judgement: own } = outlook
  const held = pick(at(bestPlans(outlook), 0).plays, chance).card
  const without = (seen: ActorView) => ({ ...seen, hand: seen.hand.filter((card) => card !== held) })
  const planned = (seen: ActorView, judgement: Judgement) =>
    at(bestPlans(outlookFrom(seen, judgement)), 0).worth
  const choice: Choice = {
    gain: (judgement) => planned(without(view), judgement) - planned(view, judgement),
    make(twin) {
      while (twin.toAct === seat && twin.state.phase === 'policy')
        twin.play(chooseAction(without(twin.outlook(own, seat).view), chance, own))
    },
    horizon: 2,
  }
  return isNear(outlook, choice) ? choice : null
}
