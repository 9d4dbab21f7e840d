import { SeededChance, type ChanceState } from '../engine/chance.ts'
import type { GameAction } from '../engine/game.ts'
import type { Level } from '../engine/levels.ts'
import type { GameModule, Setup } from '../engine/module.ts'
import type { Role } from '../engine/scenario.ts'
import { botName } from '../engine/styles.ts'
import { makeBot } from './bots.ts'
import { judge, type Verdict } from './judge.ts'
import type { Budget } from './search.ts'

/** All that crosses to a bot. The state and the game's own dice are not in it. */
export interface Question {
  game: string
  setup: Setup
  level: Level
  style?: string
  role?: Role
  view: unknown
  chance: ChanceState
  budget: Budget
}

/** A move that was made, to be weighed against Hard's. */
export interface Case extends Question {
  chosen: GameAction
}

export function answer(
  module: GameModule,
  { setup, level, style, role, view, chance, budget }: Question,
): GameAction {
  return makeBot(module, setup, botName(level, style), budget, role)(view, new SeededChance(chance))
}

export function verdict(module: GameModule, { setup, view, chosen, chance, budget }: Case): Verdict | null {
  const weighed = { view, chosen, effort: budget.effort }
  return judge(module.rules(setup), module.bots(setup).hard, weighed, new SeededChance(chance))
}
