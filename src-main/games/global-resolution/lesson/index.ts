import type { Lesson } from '../../../engine/lesson.ts'
import type { Phase } from '../model/state.ts'
import { withRuleset, type ActorView } from '../model/view.ts'
import { sheetKindOf } from '../orders/plan.ts'
import type { ShownTypes } from '../present/types.ts'
import type { Action } from '../rules/moves/index.ts'
import { rulesetOf } from '../rules/ruleset-of.ts'
import { LEARNER, SIDES, type Advice } from './advice.ts'
import { onDiscard, onPolicy } from './cards.ts'
import { onCrisis } from './crises.ts'
import { onConversion, onGrowth } from './growth.ts'
import { onSheet } from './sheets.ts'
import { farewell, secondTurn, welcome } from './standings.ts'
import { onAnswer, onConfirmation } from './trades.ts'

const PRINTED = rulesetOf({ rules: [] })

const TURNS_GUIDED = 2
const STEPS_A_TURN = 4
const STEPS = TURNS_GUIDED * STEPS_A_TURN + 1

const SHEETS_A_TURN = 2
const STEPS_ON_SHEETS = TURNS_GUIDED * SHEETS_A_TURN + 1

const STEP_OF: Record<Phase, number> = {
  quirk: 1,
  opportunity: 1,
  trade: 1,
  growth: 2,
  policy: 3,
  prestige: 4,
  crisis: 4,
  end: 4,
}

/**
 * The learner has the first rank, so no rival's move changes their first hand or crisis. The hand
 * raises their lowest trait three times over, and the crisis is one whose every answer has odds.
 */
export const lesson: Lesson<ShownTypes> = {
  seed: 'first-game-2213',
  sides: SIDES,
  learner: LEARNER,
  opponent: 'easy',
  tip(view, moves) {
    if (view.turn > TURNS_GUIDED) {
      const onSheets = { step: STEPS_ON_SHEETS, steps: STEPS_ON_SHEETS, ...farewell(view) }
      return { ...onSheets, step: STEPS, steps: STEPS, onSheets }
    }
    const actor = withRuleset(PRINTED, view)
    const onSheets = {
      step: (view.turn - 1) * SHEETS_A_TURN + (sheetKindOf(view) === 'desk' ? 2 : 1),
      steps: STEPS_ON_SHEETS,
      ...onSheet(actor, (there) => advise(there, moves)),
    }
    const step = (view.turn - 1) * STEPS_A_TURN + STEP_OF[view.phase]
    return { step, steps: STEPS, ...advise(actor, moves), onSheets }
  },
}

function advise(view: ActorView, moves: readonly Action[]): Advice {
  const { decision } = view
  if (!decision) throw new RangeError('The game is over, so there is nothing to advise.')
  switch (decision.kind) {
    case 'offer':
      return view.turn === 1 ? welcome(view) : secondTurn(view)
    case 'answer':
      return onAnswer(view)
    case 'confirm':
      return onConfirmation(view)
    case 'grow':
      return onGrowth(view)
    case 'convert':
      return onConversion(view)
    case 'policy':
      return onPolicy(view, moves)
    case 'discard':
      return onDiscard(view, decision.count)
    default:
      return onCrisis(view, decision, moves)
  }
}
