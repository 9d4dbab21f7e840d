import { money } from '../figures.ts'
import type { Variation } from '../ruleset.ts'

export const LONG_GAME = { knockTarget: 2000, roundLimit: 60 }

export const knockerPlaysAgain: Variation = {
  id: 'knocker-plays-again',
  name: 'Knocker Plays Again',
  text: 'After each rival’s last turn, the knocker has one too.',
  kind: 'house rule',
  amends: { knockerPlaysAgain: true },
}

export const longGame: Variation = {
  id: 'long-game',
  name: 'Long Game',
  text: `A knock takes ${money(LONG_GAME.knockTarget)}, and the game may run to ${LONG_GAME.roundLimit} rounds.`,
  kind: 'house rule',
  amends: LONG_GAME,
}
