import type { GameModule } from '../../engine/module.ts'
import { actionSchema } from './actions.ts'
import { bots } from './bot/index.ts'
import { cards } from './cards.ts'
import { info } from './info.ts'
import { lesson } from './lesson/index.ts'
import { orders, orderSchema } from './orders/index.ts'
import { packs } from './pack/index.ts'
import { present } from './present/index.ts'
import { sharedBoard } from './present/shared-board.ts'
import type { GlobalizationTypes } from './present/types.ts'
import { rules } from './rules.ts'
import { stateSchema } from './state-schema.ts'

export const globalization: GameModule<GlobalizationTypes> = {
  info,
  schemas: { state: () => stateSchema, action: actionSchema, order: orderSchema },
  upgrades: {},
  cards,
  packs,
  lesson,
  rules,
  bots,
  present,
  sharedBoard,
  orders,
}
