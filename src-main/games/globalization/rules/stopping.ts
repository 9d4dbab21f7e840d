import type { Setup } from '../../../engine/module.ts'
import type { Stopping } from '../../../engine/stopping.ts'
import { isFinalRound, lastRoundOf } from '../model/queries.ts'
import type { GlobalizationRules } from './index.ts'
import { rulesetOf } from './ruleset-of.ts'

/** The next round is the final one, so that everyone has as many turns, and one in which to clear their debt. */
export function stopping(setup: Setup): Stopping<GlobalizationRules> {
  const ruleset = rulesetOf(setup)
  return {
    refusal(view) {
      if (isFinalRound(ruleset, view)) return 'The final round has already begun.'
      return view.round + 1 === lastRoundOf(ruleset, view) ? 'The next round is already the last.' : null
    },
    terms: 'after one final round, with no knock and no bonus',
    apply(state) {
      state.lastRound = state.round + 1
    },
  }
}
