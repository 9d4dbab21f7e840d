import { AS_PRINTED } from '../../model/ruleset.ts'
import { optionalRule } from '../../rules/optional-rule.ts'

const TURNS = 40

export const longGame = optionalRule({
  id: 'long-game',
  name: 'Long game',
  kind: 'house rule',
  text: `The game lasts ${TURNS} turns instead of ${AS_PRINTED.turns}.`,
  excludes: ['short-game'],
  amends: { turns: TURNS },
})
