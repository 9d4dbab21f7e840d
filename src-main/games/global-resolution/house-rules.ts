import type { OptionalRule } from '../../engine/module.ts'
import type { NationId } from './data/nations.ts'

export interface Length {
  turns: number
  /** The extra PP that even out six Normal bots. They grow more slowly than the game's length. */
  headStarts: Record<NationId, number>
}

const SHORT: Length = {
  turns: 10,
  headStarts: { usa: 0, russia: 95, china: 77, eu: 33, japan: 70, india: 78 },
}
const PRINTED: Length = {
  turns: 20,
  headStarts: { usa: 0, russia: 170, china: 132, eu: 67, japan: 128, india: 143 },
}
const LONG: Length = {
  turns: 40,
  headStarts: { usa: 0, russia: 282, china: 202, eu: 118, japan: 181, india: 253 },
}

export const HOUSE_RULES: OptionalRule[] = [
  {
    id: 'balanced-start',
    name: 'Balanced start',
    kind: 'house rule',
    text: 'Weaker nations start with extra PP, so that each has about the same chance of winning.',
  },
  {
    id: 'short-game',
    name: 'Short game',
    kind: 'house rule',
    text: `The game lasts ${SHORT.turns} turns instead of ${PRINTED.turns}.`,
    excludes: ['long-game'],
  },
  {
    id: 'long-game',
    name: 'Long game',
    kind: 'house rule',
    text: `The game lasts ${LONG.turns} turns instead of ${PRINTED.turns}.`,
    excludes: ['short-game'],
  },
]

export function lengthUnder(rules: readonly string[]): Length {
  if (rules.includes('short-game')) return SHORT
  return rules.includes('long-game') ? LONG : PRINTED
}
