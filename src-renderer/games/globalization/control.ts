import { computed, toValue, type MaybeRefOrGetter } from 'vue'
import type { Target } from '../../../src-main/engine/prompt.ts'
import { useDraftStore } from '../../stores/draft.ts'
import { useRulesStore } from '../../stores/rules.ts'
import { findTarget } from '../../table/decision/drafting.ts'
import { useTargets } from '../../table/targets.ts'

/**
 * A thing on the board that chooses its target while the decision offers it, and otherwise opens its rule.
 * In Transactions nearly everything is open, so only what the chosen verb asks for is `wanted`.
 */
export function useControl(thing: MaybeRefOrGetter<{ target: Target; entry?: string }>) {
  const targets = useTargets()
  const draft = useDraftStore()
  const rules = useRulesStore()

  const state = computed(() => {
    const { target } = toValue(thing)
    const plain = targets.state(target)
    const { chosen } = draft.offered
    if (plain !== 'open' || !chosen) return plain
    return findTarget([chosen], chosen, target) ? 'wanted' : 'open'
  })
  const pressed = computed(() => (state.value ? state.value === 'chosen' : undefined))

  function press(): void {
    const { target, entry } = toValue(thing)
    if (state.value) targets.pick(target)
    else rules.open(entry)
  }

  return { state, pressed, press }
}
