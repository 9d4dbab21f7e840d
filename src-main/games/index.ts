import { Mistake } from '../engine/mistake.ts'
import type { GameModule } from '../engine/module.ts'
import type { Upgrades } from '../engine/upgrades.ts'
import { listed } from '../engine/words.ts'
import { globalResolution } from './global-resolution/index.ts'
import { globalization } from './globalization/index.ts'

export const games: readonly GameModule[] = [globalResolution, globalization]

export function gameModule(id: string): GameModule {
  const found = games.find(({ info }) => info.id === id)
  if (found) return found
  const known = games.map(({ info }) => info.id)
  throw new Mistake(`There is no game "${id}". Choose ${listed(known, 'or')}.`)
}

export function upgradesOf(game: string): Upgrades {
  return gameModule(game).upgrades
}
