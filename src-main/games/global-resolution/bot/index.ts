import type { Bots } from '../../../engine/module.ts'
import type { Types } from '../types.ts'
import { chooseAction } from './normal.ts'
import { NORMAL_WEIGHTS } from './weights.ts'

export function bots() {
  return { normal: (view, chance) => chooseAction(view, chance, NORMAL_WEIGHTS) } satisfies Bots<Types>
}
