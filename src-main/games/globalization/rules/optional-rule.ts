import type { OptionalRule } from '../../../engine/module.ts'
import type { Amendable } from '../model/ruleset.ts'
import type { AnyMove } from './moves/move.ts'

/** What the Rules screen says of an optional rule. */
interface RuleEntry {
  icon: string
  paragraph: string
  rulings: string[]
  /** The ids of the entries whose printed rule it overrides. */
  changes: string[]
  /** For a reading: the number of the ruling that it stands in for. */
  replaces?: number
}

export interface RuleDefinition extends OptionalRule {
  entry: RuleEntry
  /** Two rules may amend one point only if they exclude each other. */
  amends?: Partial<Amendable>
}

/** A variation, a reading or a house rule. Its moves can be made only while it is on. */
export function optionalRule<const Moves extends readonly AnyMove[] = []>(
  rule: RuleDefinition & { moves?: Moves },
): RuleDefinition & { moves: Moves | [] } {
  return { moves: [], ...rule }
}
