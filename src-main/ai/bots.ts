import { pick, type Chance } from '../engine/chance.ts'
import type { Game, GameAction } from '../engine/game.ts'
import type { Level } from '../engine/levels.ts'
import type { GameModule, Setup } from '../engine/module.ts'
import { search, type Budget } from './search.ts'

/** A bot is handed a view and its own stream of luck, and nothing else. */
export type Bot = (view: unknown, chance: Chance) => GameAction

export function makeBot(module: GameModule, setup: Setup, level: Level, budget: Budget = { effort: 1 }): Bot {
  const game = module.rules(setup)
  if (level === 'random') return (view, chance) => randomAction(game, game.imagine(view, chance), chance)
  const bots = module.bots(setup)
  if (level === 'hard') return (view, chance) => search(game, bots.hard, view, chance, budget)
  return (view, chance) => bots[level](view, chance)
}

/** Picks a kind of action first, so that a kind with many forms does not crowd out the rest. */
export function randomAction(game: Game, state: unknown, chance: Chance): GameAction {
  const candidates = game.candidates(state)
  const kinds: string[] = []
  let last
  for (const { type } of candidates) {
    // Those of a kind mostly come together, which spares the search.
    if (type !== last && !kinds.includes(type)) kinds.push(type)
    last = type
  }
  const kind = pick(kinds, chance)
  const alike = []
  for (const candidate of candidates) if (candidate.type === kind) alike.push(candidate)
  return pick(alike, chance)
}
