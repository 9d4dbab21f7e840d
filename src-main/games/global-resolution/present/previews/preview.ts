import type { Preview } from '../../../../engine/prompt.ts'
import type { ActorView } from '../../model/view.ts'
import { keeping } from '../../orders/kept-choice.ts'
import { ROUTINE_IDS, type Order } from '../../orders/order.ts'
import { ROUTINES } from '../../orders/routines.ts'
import { isAnswer } from '../../rules/crises/terms.ts'
import { refusal, type Action } from '../../rules/moves/index.ts'
import { wordsFor } from '../moves/index.ts'
import type { Draft } from './draft.ts'

export function preview(draft: Draft): Preview<Order> {
  const { view, action } = draft
  const words = wordsFor(action)
  const confirm = words.button(action, draft)
  const reason = refusal(view, action)
  if (reason !== null) return { refusal: reason, confirm, facts: [] }
  return { refusal: null, confirm, facts: [], ...words.preview?.(draft), keep: orderToKeep(view, action) }
}

/** The order for this one crisis or, where it cannot ask again, the routine that would have chosen the same. */
export function orderToKeep(view: ActorView, action: Action): Preview<Order>['keep'] {
  const { decision } = view
  if (!decision) return undefined
  const kept = 'card' in decision && isAnswer(decision, action) ? keeping(view, decision, action) : null
  if (kept)
    return { label: `Keep to this choice for this ${decision.kind === 'war' ? 'war' : 'card'}`, order: kept }
  const chosen = JSON.stringify(action)
  const id = ROUTINE_IDS.find(
    (routine) => JSON.stringify(ROUTINES[routine].choose(view, decision)) === chosen,
  )
  if (!id) return undefined
  const { label } = ROUTINES[id]
  return { label: `From now on, ${label.charAt(0).toLowerCase()}${label.slice(1)}`, order: { id } }
}
