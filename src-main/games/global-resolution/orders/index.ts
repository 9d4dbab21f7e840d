import type { Setup } from '../../../engine/module.ts'
import type { Orders } from '../../../engine/presenter.ts'
import { withRuleset, type ActorView } from '../model/view.ts'
import { isAnswer } from '../rules/crises/terms.ts'
import { refusal, type Action } from '../rules/moves/index.ts'
import { rulesetOf } from '../rules/ruleset-of.ts'
import type { Types } from '../rules/types.ts'
import { hasLapsed, keptAnswer, keptLabel } from './kept-choice.ts'
import { ROUTINE_IDS, type Order } from './order.ts'
import { ROUTINES } from './routines.ts'
import { shortfall } from './shortfall.ts'

export function orders(setup: Setup) {
  const ruleset = rulesetOf(setup)
  return {
    routine: ROUTINE_IDS.map((id) => ({ order: { id }, suggested: true })),
    label: (order) => ('card' in order ? keptLabel(order) : ROUTINES[order.id].label),
    follow: (order, view) => follow(order, withRuleset(ruleset, view)),
    lapsed: (order, view) => 'card' in order && hasLapsed(order, view),
  } satisfies Orders<Types & { board: unknown; order: Order }>
}

function follow(order: Order, view: ActorView): Action | null {
  const { decision } = view
  if (!decision) return null
  const action = 'card' in order ? keptAnswer(order, view) : ROUTINES[order.id].choose(view, decision)
  if (!action || refusal(view, action) !== null) return null
  const starves =
    'card' in decision && isAnswer(decision, action) && shortfall(view, decision, action) !== null
  return starves ? null : action
}
