import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import type { Audience } from '../../../engine/presenter.ts'
import type { Card, Cards } from '../content/assets.ts'
import { holdingsOf, type Holdings } from '../model/net-worth.ts'
import { achievements } from '../model/perceived-value.ts'
import { handOf } from '../model/queries.ts'
import type { Ruleset } from '../model/ruleset.ts'
import type { Order } from '../orders/order.ts'
import type { PlayerView, View } from '../model/view.ts'

/** One seat's corner of a view, and who is reading about it. */
export interface PublicScene {
  ruleset: Ruleset
  view: View
  audience: Audience
  seat: Seat
}

/** The same, with what follows from as much of its hand as the view shows. */
export interface Scene extends PublicScene {
  player: PlayerView
  hand: Readonly<Cards>
  holdings: Holdings
  /** The standing orders that are in force, where a preview needs them. */
  orders: readonly Order[]
}

export function sceneOf(
  ruleset: Ruleset,
  view: View,
  audience: Audience,
  seat: Seat,
  orders: readonly Order[] = [],
): Scene {
  const hand = handOf(view, seat)
  const holdings = holdingsOf(view, seat, hand)
  return { ruleset, view, audience, seat, player: at(view.players, seat), hand, holdings, orders }
}

export function hasOrder({ orders }: Scene, id: Order['id']): boolean {
  return orders.some((order) => order.id === id)
}

/** The Perceived Value cards that are scoring. */
export function matchedCards({ ruleset, holdings }: Scene): Card[] {
  return achievements(ruleset, holdings).flatMap(({ card }) => card ?? [])
}
