import { levelInfo, levels } from '../../engine/levels.ts'
import type { Chapter } from '../../engine/reference.ts'
import { gameModule, games } from '../../games/index.ts'
import { usualGame } from '../match/new-game.ts'
import type { Catalog } from '../messages/library.ts'

export const catalog: Catalog = {
  games: games.map(({ info }) => info),
  levels: levels.map((id) => ({ id, ...levelInfo[id] })),
}

/** The rules of a game with none of its optional ones. */
export function printedRules(game: string): Chapter[] {
  const module = gameModule(game)
  const sides = usualGame(module.info).seats.map(({ side }) => side)
  return module.present({ sides, rules: [] }).reference()
}
