import type { Action } from './actions.ts'
import type { Ruleset } from './ruleset.ts'
import type { View } from './state.ts'

/** Why the seat to act may not do this, or null. It reads that seat's view, so no reason can leak a secret. */
export declare function refusal(ruleset: Ruleset, view: View, action: Action): string | null
