import type { Setup } from '../../../engine/module.ts'
import { CRISES } from '../content/crises.ts'
import { DEVELOPMENTS } from '../content/developments.ts'
import { AS_PRINTED, type Ruleset } from '../model/ruleset.ts'
import { OPTIONAL_RULES } from './optional-rules.ts'

export function rulesetOf({ rules, length }: Pick<Setup, 'rules' | 'length'>): Ruleset {
  const inPlay = (deck: readonly { rule?: string }[]) =>
    deck.flatMap(({ rule }, card) => (rule === undefined || rules.includes(rule) ? [card] : []))
  const ruleset = { ...AS_PRINTED, rules, developments: inPlay(DEVELOPMENTS), crises: inPlay(CRISES) }
  for (const { id, amends } of OPTIONAL_RULES) if (rules.includes(id)) Object.assign(ruleset, amends)
  ruleset.turns = length?.rounds ?? ruleset.turns
  return ruleset
}
