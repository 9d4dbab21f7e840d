import type { Target } from '../../src-main/engine/prompt.ts'
import { useDraftStore } from '../stores/draft.ts'
import { useSheetStore } from '../stores/sheet.ts'
import { findTarget, isPicked } from './decision/drafting.ts'
import { useSheetTargets } from './sheet/targets.ts'

/** Lets a board act as a control for the sheet, or else for the open decision. */
export function useTargets() {
  const sheet = useSheetStore()
  const [onSheet, onDecision] = [useSheetTargets(), useDecisionTargets()]
  const current = () => (sheet.shown ? onSheet : onDecision)
  return {
    state: (target: Target) => current().state(target),
    pick: (target: Target) => current().pick(target),
  }
}

function useDecisionTargets() {
  const draft = useDraftStore()

  function find(target: Target) {
    const { options, chosen } = draft.offered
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
    if (field.tentative && draft.isUntouched(field.key)) draft.set(field.key, [choice.value])
    else if (wasChosen || isSuggested || !isPicked(value, choice)) draft.pick(field, choice)
  }

  return { state, pick }
}
