import type { Orders } from '../../../engine/presenter.ts'
import type { Action } from '../actions.ts'
import { isAnswer } from '../crises/terms.ts'
import { refusal } from '../legality.ts'
import type { ShownTypes } from '../present/types.ts'
import type { View } from '../view.ts'
import { hasLapsed, keptAnswer, keptLabel } from './kept-choice.ts'
import { ROUTINE_IDS, type Order } from './order.ts'
import { ROUTINES } from './routines.ts'
import { shortfall } from './shortfall.ts'

export { orderSchema } from './order.ts'

export function orders(): Orders<ShownTypes> {
  return {
    routine: ROUTINE_IDS.map((id) => ({ order: { id }, suggested: true })),
    label: (order) => ('card' in order ? keptLabel(order) : ROUTINES[order.id].label),
    follow,
    lapsed: (order, view) => 'card' in order && hasLapsed(order, view),
  }
}

function follow(order: Order, view: View): Action | null {
  const { decision } = view
  if (!decision) return null
  const action = 'card' in order ? keptAnswer(order, view) : ROUTINES[order.id].choose(view, decision)
  if (!action || refusal(view, view.hand, action) !== null) return null
  const starves =
    'card' in decision && isAnswer(decision, action) && shortfall(view, decision, action) !== null
  return starves ? null : action
}
