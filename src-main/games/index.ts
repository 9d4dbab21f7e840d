import { Mistake } from '../engine/mistake.ts'
import type { GameModule } from '../engine/module.ts'
import { globalResolution } from './global-resolution/index.ts'
import { globalization } from './globalization/index.ts'
import { lesson } from './global-resolution/lesson/index.ts'
import { sharedBoard as worldBoard } from './global-resolution/present/shared-board.ts'
import { sharedBoard as marketBoard } from './globalization/present/shared-board.ts'

export const games: readonly GameModule[] = [
  { ...globalResolution, sharedBoard: worldBoard, lesson },
  { ...globalization, sharedBoard: marketBoard },
]

export function gameModule(id: string): GameModule {
  const found = games.find(({ info }) => info.id === id)
  if (found) return found
  const known = games.map(({ info }) => info.id).join(' or ')
  throw new Mistake(`There is no game "${id}". Choose ${known}.`)
}
