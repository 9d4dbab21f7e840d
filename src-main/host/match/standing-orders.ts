import type { GameAction, Seat } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import type { StandingOrder } from '../../engine/presenter.ts'
import type { Change, Move, Snapshot } from '../../saves/records.ts'
import { play } from './steps.ts'
import type { Parts } from './parts.ts'
import type { OrderCard } from '../messages/table.ts'
import { waiverMove } from './waiver.ts'

export interface OrderChange {
  start: StandingOrder[]
  cancel: string[]
}

/** Far more than a table can use, so that a page cannot grow a save without end. */
const mostOrders = 100

export function withOrders(snapshot: Snapshot, seat: Seat, { start, cancel }: OrderChange): Snapshot {
  const player = at(snapshot.seats, seat)
  const byId = new Map([...player.orders, ...start].map((order) => [order.id, { ...order }]))
  for (const id of cancel) byId.delete(id)
  return {
    ...snapshot,
    seats: snapshot.seats.with(seat, { ...player, orders: [...byId.values()].slice(-mostOrders) }),
    paused: start.length > 0 && snapshot.paused === seat ? null : snapshot.paused,
  }
}

/** The moves that standing orders make from here, until someone has to be asked. */
export function followOrders(parts: Parts, from: Snapshot): Change[] {
  const changes: Change[] = []
  for (let snapshot = from; ;) {
    const seat = parts.game.toAct(snapshot.state)
    if (seat === null) return changes
    const move =
      waiverMove(parts, snapshot, seat) ??
      orderedMove(parts, snapshot, seat, (order, view) => parts.orders.follow(order, view))
    if (!move) return changes
    const change = play(parts, snapshot, move)
    changes.push(change)
    snapshot = change.snapshot
  }
}

/** A move that an order slips in ahead of the player's own. */
export function moveBefore(parts: Parts, snapshot: Snapshot, { seat, action }: Move): Move | null {
  return orderedMove(
    parts,
    snapshot,
    seat,
    (order, view) => parts.orders.before?.(order, view, action) ?? null,
  )
}

export function orderCards({ orders }: Parts, { seats }: Snapshot, seat: Seat): OrderCard[] {
  const held = at(seats, seat).orders
  const routine = orders.routine.map((card) => ({ ...card, on: held.some(({ id }) => id === card.order.id) }))
  const others = held.filter((order) => !isRoutine(orders, order))
  return [...routine, ...others.map((order) => ({ order, suggested: false, on: true }))].map((card) => ({
    ...card,
    label: orders.label(card.order),
  }))
}

function orderedMove(
  { game, orders }: Parts,
  { state, seats, paused }: Snapshot,
  seat: Seat,
  ask: (order: StandingOrder, view: unknown) => GameAction | null,
): Move | null {
  const player = at(seats, seat)
  if (player.bot || paused === seat || player.orders.length === 0) return null
  const view = game.view(state, seat)
  // An order for one crisis or auction overrules a routine one.
  const ranked = player.orders.toSorted((a, b) => Number(isRoutine(orders, a)) - Number(isRoutine(orders, b)))
  for (const order of ranked) {
    const action = ask(order, view)
    if (action) return game.refusal(state, action) === null ? { seat, action, by: 'order' } : null
  }
  return null
}

function isRoutine({ routine }: Parts['orders'], { id }: StandingOrder): boolean {
  return routine.some(({ order }) => order.id === id)
}
