import { AS_PRINTED } from '../../model/ruleset.ts'
import { optionalRule } from '../../rules/optional-rule.ts'

const TURNS = 10

export const shortGame = optionalRule({
  id: 'short-game',
  name: 'Short game',
  kind: 'house rule',
  text: `The game lasts ${TURNS} turns instead of ${AS_PRINTED.turns}.`,
  excludes: ['long-game'],
  amends: { turns: TURNS },
})
