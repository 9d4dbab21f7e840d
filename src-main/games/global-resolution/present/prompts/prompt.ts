import type { Audience } from '../../../../engine/presenter.ts'
import type { Prompt } from '../../../../engine/prompt.ts'
import type { ActorView } from '../../model/view.ts'
import { crisisPrompt } from './crisis.ts'
import { convertPrompt, growPrompt } from './growth.ts'
import { discardPrompt, policyPrompt } from './policy.ts'
import { answerPrompt, confirmPrompt, offerPrompt } from './trade.ts'

export function prompt(view: ActorView, audience: Audience): Prompt {
  const { decision } = view
  if (!decision) throw new RangeError('A finished game asks nothing.')
  switch (decision.kind) {
    case 'discard':
      return discardPrompt(view, decision.count)
    case 'offer':
      return offerPrompt(view, audience)
    case 'answer':
      return answerPrompt(view, audience)
    case 'confirm':
      return confirmPrompt(view, decision.rival, audience)
    case 'grow':
      return growPrompt(view)
    case 'convert':
      return convertPrompt(view)
    case 'policy':
      return policyPrompt(view, audience)
    default:
      return crisisPrompt(view, decision, audience)
  }
}
