import type { Target } from '../../src-main/engine/prompt.ts'
import { useDraftStore } from '../stores/draft.ts'
import { findTarget, isPicked } from './decision/drafting.ts'

/** Lets a board act as a control for the open decision. */
export function useTargets() {
  const draft = useDraftStore()

  function find(target: Target) {
    const chosen = draft.option && { ...draft.option, fields: draft.fields }
    const options = draft.options.map((option) => (option === draft.option && chosen ? chosen : option))
    return findTarget(options, chosen, target)
  }

  function state(target: Target): 'open' | 'chosen' | null {
    const found = find(target)
    if (!found) return null
    if (found.option.id !== draft.option?.id) return 'open'
    const { pick } = found
    return !pick || isPicked(draft.values[pick.field.key], pick.choice) ? 'chosen' : 'open'
  }

  function pick(target: Target): void {
    const found = find(target)
    if (!found) return
    const wasChosen = found.option.id === draft.option?.id
    draft.choose(found.option)
    if (!found.pick) return
    const { field, choice } = found.pick
    // A click that opens an option must not also unpick what that option starts with.
    const value = draft.values[field.key]
    const isSuggested = field.several && !Array.isArray(value)
    if (wasChosen || isSuggested || !isPicked(value, choice)) draft.pick(field, choice)
  }

  return { state, pick }
}
