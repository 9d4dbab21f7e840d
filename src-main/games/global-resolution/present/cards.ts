import type { GameModule, Setup } from '../../../engine/module.ts'
import { CRISIS_TYPES, crisisCard } from '../content/crises.ts'
import { developmentCard } from '../content/developments.ts'
import { developmentPhrases } from '../content/text.ts'
import { rulesetOf } from '../rules/ruleset-of.ts'

export function cards(setup: Setup): ReturnType<GameModule['cards']> {
  const { crises, developments } = rulesetOf(setup)
  return {
    crises: crises.map(crisisCard).map(({ name, type, value }) => ({
      name,
      type: CRISIS_TYPES[type].letter,
      ...(value !== undefined && { value }),
    })),
    developments: developments.map(developmentCard).map((card) => ({
      name: card.name,
      text: developmentPhrases(card).join(', '),
    })),
  }
}
