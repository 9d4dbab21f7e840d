import { money } from '../../content/figures.ts'
import { optionalRule } from '../../rules/optional-rule.ts'

const LONG_GAME = { knockTarget: 2000, roundLimit: 60 }

export const longGame = optionalRule({
  id: 'long-game',
  name: 'Long Game',
  text: `A knock takes ${money(LONG_GAME.knockTarget)}, and the game may run to ${LONG_GAME.roundLimit} rounds.`,
  kind: 'house rule',
  amends: LONG_GAME,
  entry: {
    icon: 'game',
    paragraph: `A knock takes a net worth of ${money(LONG_GAME.knockTarget)}. If nobody knocks, round ${LONG_GAME.roundLimit} is the last.`,
    rulings: [],
    changes: [],
  },
})
