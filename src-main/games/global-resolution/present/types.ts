import type { Order } from '../orders/order.ts'
import type { Types } from '../rules/types.ts'
import type { Board } from './board-types.ts'

/** The rules' own types, and those of what people see. */
export interface ShownTypes extends Types {
  board: Board
  order: Order
}
