import type { GameModule } from '../../engine/module.ts'
import { CRISES, CRISIS_TYPES } from './data/crises.ts'
import { DEVELOPMENTS } from './data/developments.ts'
import { developmentPhrases } from './data/text.ts'

export function cards(): ReturnType<GameModule['cards']> {
  return {
    crises: CRISES.map(({ name, type, value }) => ({
      name,
      type: CRISIS_TYPES[type].letter,
      ...(value !== undefined && { value }),
    })),
    developments: DEVELOPMENTS.map((card) => ({
      name: card.name,
      text: developmentPhrases(card).join(', '),
    })),
  }
}
