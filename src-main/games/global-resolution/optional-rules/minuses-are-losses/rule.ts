import { optionalRule } from '../../rules/optional-rule.ts'

export const minusesAreLosses = optionalRule({
  id: 'minuses-are-losses',
  name: 'Minuses are losses',
  kind: 'reading',
  text: 'A card’s minus to your own trait takes only what you have, so you can play the card even at 0. A discard must still be paid.',
  replaces: 11,
  amends: { minusIsLoss: true },
})
