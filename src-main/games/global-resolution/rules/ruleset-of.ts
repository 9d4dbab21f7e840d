import type { Setup } from '../../../engine/module.ts'
import { CRISES } from '../content/crises.ts'
import { DEVELOPMENTS } from '../content/developments.ts'
import { AS_PRINTED, type Ruleset } from '../model/ruleset.ts'
import { perksFrom } from './legacies.ts'
import { OPTIONAL_RULES } from './optional-rules.ts'

export function rulesetOf({ rules, length, legacies = [] }: Omit<Setup, 'sides'>): Ruleset {
  const inPlay = (deck: readonly { rule?: string }[]) =>
    deck.flatMap(({ rule }, card) => (rule === undefined || rules.includes(rule) ? [card] : []))
  const ruleset = {
    ...AS_PRINTED,
    rules,
    developments: inPlay(DEVELOPMENTS),
    crises: inPlay(CRISES),
    legacies,
    perks: legacies.map(perksFrom),
  }
  for (const { id, amends } of OPTIONAL_RULES) if (rules.includes(id)) Object.assign(ruleset, amends)
  ruleset.turns = length?.rounds ?? ruleset.turns
  return ruleset
}
