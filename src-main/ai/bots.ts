import { pick, type Chance } from '../engine/chance.ts'
import type { Game, GameAction } from '../engine/game.ts'
import type { Level } from '../engine/levels.ts'
import type { GameModule, Setup } from '../engine/module.ts'

/** A bot is handed a view and its own stream of luck, and nothing else. */
export type Bot = (view: unknown, chance: Chance) => GameAction

export function makeBot(module: GameModule, setup: Setup, level: Level): Bot {
  if (level === 'random') {
    const game = module.rules(setup)
    return (view, chance) => randomAction(game, game.imagine(view, chance), chance)
  }
  const bots = module.bots(setup)
  return (view, chance) => bots.normal(view, chance)
}

/** Picks a kind of action first, so that a kind with many forms does not crowd out the rest. */
export function randomAction(game: Game, state: unknown, chance: Chance): GameAction {
  const candidates = game.candidates(state)
  const kinds: string[] = []
  for (const { type } of candidates) if (!kinds.includes(type)) kinds.push(type)
  const kind = pick(kinds, chance)
  return pick(
    candidates.filter(({ type }) => type === kind),
    chance,
  )
}
