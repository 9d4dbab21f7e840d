import type { Preview } from '../../../../engine/prompt.ts'
import type { Order } from '../../orders/order.ts'
import { publicRefusal, refusal, type Action } from '../../rules/moves/index.ts'
import { wordsOf } from '../moves/index.ts'
import type { Scene } from '../scene.ts'
import { warnings } from './details.ts'

export function preview(scene: Scene, action: Action): Preview<Order> {
  const words = wordsOf(action.type)
  const reason = refusal(scene.ruleset, scene.view, action)
  const confirm = words.button(scene, action)
  if (reason !== null) return { refusal: reason, confirm, facts: [] }
  return { refusal: null, confirm, facts: [], ...words.preview?.(scene, action) }
}

/** For the shared board, where no hand is on show. */
export function publicPreview(scene: Scene, action: Action): Preview<Order> {
  const words = wordsOf(action.type)
  const reason = publicRefusal(scene.ruleset, scene.view, action)
  const confirm = words.button(scene, action)
  if (reason !== null) return { refusal: reason, confirm, facts: [] }
  const facts = words.publicFacts?.(scene, action) ?? []
  return { refusal: null, confirm, facts, ...warnings(words.publicWarning?.(scene, action)) }
}
