import type { Setup } from '../../../engine/module.ts'
import { boxOf, cardsInPlay } from '../content/assets.ts'
import { companiesOf } from '../content/companies.ts'
import type { Amendable, Ruleset } from '../model/ruleset.ts'
import { foundCorporations } from './founding.ts'
import { perksFrom } from './legacies.ts'
import { OPTIONAL_RULES } from './optional-rules.ts'

const AS_PRINTED: Amendable = {
  knockTarget: 1000,
  roundLimit: 30,
  found: foundCorporations,
  cardsForRanksBehind: () => 0,
  asksBeforeDraw: () => false,
  savings: () => 0,
  afterGoingPublic: () => undefined,
  againstFinalLoan: () => 'the final round has no loans',
  finalInterest: false,
  knockerPlaysAgain: false,
  passIsFinal: true,
  defaultersPlayOn: false,
}

export function rulesetOf({ sides, rules, pack, length, legacies = [] }: Setup): Ruleset {
  const chosen = OPTIONAL_RULES.filter(({ id }) => rules.includes(id))
  const assetCards = cardsInPlay(rules)
  const ruleset = {
    seats: sides.length,
    sides,
    companies: companiesOf(pack),
    assetCards,
    box: boxOf(assetCards),
    rules: chosen.map(({ id }) => id),
    legacies,
    perks: legacies.map(perksFrom),
    ...AS_PRINTED,
  }
  for (const { amends } of chosen) Object.assign(ruleset, amends)
  ruleset.roundLimit = length?.rounds ?? ruleset.roundLimit
  ruleset.knockTarget = length?.target ?? ruleset.knockTarget
  return ruleset
}
