import type { Target } from '../../src-main/engine/prompt.ts'
import { useDraftStore } from '../stores/draft.ts'
import { findTarget, isPicked } from './decision/drafting.ts'

/** Lets a board act as a control for the open decision. */
export function useTargets() {
  const draft = useDraftStore()

  function state(target: Target): 'open' | 'chosen' | null {
    const found = findTarget(draft.options, draft.option, target)
    if (!found) return null
    if (found.option !== draft.option) return 'open'
    const { pick } = found
    return !pick || isPicked(draft.values[pick.field.key], pick.choice) ? 'chosen' : 'open'
  }

  function pick(target: Target): void {
    const found = findTarget(draft.options, draft.option, target)
    if (!found) return
    const wasChosen = found.option === draft.option
    draft.choose(found.option)
    if (!found.pick) return
    const { field, choice } = found.pick
    // A click that opens an option must not also unpick what that option starts with.
    if (wasChosen || !isPicked(draft.values[field.key], choice)) draft.pick(field, choice)
  }

  return { state, pick }
}
