import type { GameModule } from '../../engine/module.ts'
import { bots } from './bot/index.ts'
import { cards } from './cards.ts'
import { info } from './info.ts'
import { lesson } from './lesson/index.ts'
import { orders, orderSchema } from './orders/index.ts'
import { present } from './present/index.ts'
import { sharedBoard } from './present/shared-board.ts'
import type { ShownTypes } from './present/types.ts'
import { rules } from './rules.ts'
import { actionSchema } from './schemas/action.ts'
import { stateSchema } from './schemas/state.ts'

export const globalResolution: GameModule<ShownTypes> = {
  info,
  schemas: { state: () => stateSchema, action: actionSchema, order: orderSchema },
  upgrades: {},
  cards,
  lesson,
  rules,
  bots,
  present,
  sharedBoard,
  orders,
}
