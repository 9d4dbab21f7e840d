import type { GameModule } from '../../engine/module.ts'
import { coach } from './bot/coach/index.ts'
import { bots } from './bot/index.ts'
import { odds } from './bot/start-chances.ts'
import { cards } from './content/card-list.ts'
import { packs } from './content/pack/index.ts'
import { info } from './info.ts'
import { lesson } from './lesson/index.ts'
import { orders } from './orders/index.ts'
import { orderSchema } from './orders/order.ts'
import { present } from './present/index.ts'
import { sharedBoard } from './present/shared-board.ts'
import type { GlobalizationTypes } from './present/types.ts'
import { rules } from './rules/index.ts'
import { actionSchema } from './rules/moves/index.ts'
import { rulesetOf } from './rules/ruleset-of.ts'
import { stopping } from './rules/stopping.ts'
import { scenarios } from './scenario/index.ts'
import { brokenInvariant } from './stored/invariants.ts'
import { stateSchema } from './stored/state-schema.ts'
import { upgrades } from './stored/upgrades.ts'

export const globalization: GameModule<GlobalizationTypes> = {
  info,
  schemas: { state: (setup) => stateSchema(rulesetOf(setup)), action: actionSchema, order: orderSchema },
  brokenInvariant: (setup, state) => brokenInvariant(rulesetOf(setup), state),
  upgrades,
  cards,
  packs,
  lesson,
  scenarios,
  rules,
  odds,
  bots,
  coach,
  present,
  sharedBoard,
  orders,
  stopping,
}
