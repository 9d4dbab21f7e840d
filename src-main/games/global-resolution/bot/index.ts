import type { Bots } from '../../../engine/module.ts'
import type { ShownTypes } from '../present/types.ts'
import { chooseAction } from './choose.ts'
import { easy } from './easy.ts'
import { hard } from './hard.ts'
import { NORMAL } from './normal.ts'

export function bots(): Bots<ShownTypes> {
  return {
    easy,
    normal: (view, chance) => chooseAction(view, chance, NORMAL),
    hard,
  }
}
