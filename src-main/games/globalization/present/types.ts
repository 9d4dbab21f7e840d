import type { Order } from '../orders/order.ts'
import type { GlobalizationRules } from '../rules/index.ts'
import type { Board } from './board-types.ts'

export interface GlobalizationTypes extends GlobalizationRules {
  board: Board
  order: Order
}
