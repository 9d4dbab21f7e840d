import type { OptionalRule } from '../../../engine/module.ts'
import type { Entry } from '../../../engine/reference.ts'
import type { Amendable, Ruleset } from '../model/ruleset.ts'

export interface Definition extends OptionalRule {
  /** The number of the ruling that a reading takes the place of. */
  replaces?: number
  amends: Partial<Amendable>
  /** What its entry on the Rules screen has besides its text. */
  entry?: (ruleset: Ruleset) => Partial<Pick<Entry, 'paragraphs' | 'tables'>>
}

/** Two rules may amend one point only if they exclude each other. */
export function optionalRule(definition: Definition): Definition {
  return definition
}
