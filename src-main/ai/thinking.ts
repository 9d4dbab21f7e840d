import { SeededChance, type ChanceState } from '../engine/chance.ts'
import type { GameAction } from '../engine/game.ts'
import type { Level } from '../engine/levels.ts'
import type { GameModule, Setup } from '../engine/module.ts'
import { makeBot } from './bots.ts'

/** All that crosses to a bot. The state and the game's own dice are not in it. */
export interface Question {
  game: string
  setup: Setup
  level: Level
  view: unknown
  chance: ChanceState
}

export function answer(module: GameModule, { setup, level, view, chance }: Question): GameAction {
  return makeBot(module, setup, level)(view, new SeededChance(chance))
}
