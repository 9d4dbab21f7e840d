import { isDeepStrictEqual } from 'node:util'
import type { GameAction, Seat } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import type { StandingOrder } from '../../engine/presenter.ts'
import type { Change, Move, Snapshot } from '../../saves/records.ts'
import { play } from './steps.ts'
import { answerDue } from './held-answers.ts'
import type { Parts } from './parts.ts'
import { pausedOrders, unpaused, waiverId } from './pauses.ts'
import { plannedMove, stepDue } from './plans.ts'
import type { OrderCard } from '../messages/table.ts'
import { playUnasked } from './unasked.ts'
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
    ...(snapshot.paused === seat && {
      pausedOrders: pausedOrders(snapshot, seat).filter((id) => !start.some((order) => order.id === id)),
    }),
  }
}

/** The moves that plans and standing orders make from here, until someone has to be asked. */
export function followOrders(parts: Parts, from: Snapshot): Change[] {
  const changes: Change[] = []
  for (let snapshot = from; ;) {
    const seat = parts.game.toAct(snapshot.state)
    if (seat === null) return changes
    const change = playUnasked(parts, snapshot, seat) ?? playPrepared(parts, snapshot, seat)
    if (!change) return changes
    changes.push(change)
    snapshot = change.snapshot
  }
}

/** What the player put on a sheet or answered early overrules their orders, even once it has been handed back. */
function playPrepared(parts: Parts, snapshot: Snapshot, seat: Seat): Change | null {
  const held = answerDue(parts, snapshot, seat)
  if (held) return held.refusal ? null : play(parts, snapshot, { seat, action: held.action, by: 'person' })
  const move = stepDue(parts, snapshot, seat)
    ? plannedMove(parts, snapshot, seat)
    : orderedMove(parts, snapshot, seat, (order, view) => parts.orders.follow(order, view))
  return move && play(parts, snapshot, move)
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

/** The ids of the orders that would make a move again, if it were taken back to this snapshot. */
export function ordersBehind(parts: Parts, before: Snapshot, { seat, action, by }: Move): string[] {
  const { game, orders } = parts
  const view = game.view(before.state, seat)
  const slipsIn = (order: StandingOrder) =>
    by === 'order' &&
    game
      .candidates(before.state)
      .some((next) => isDeepStrictEqual(orders.before?.(order, view, next), action))
  const behind = at(before.seats, seat).orders.filter((order) => orders.follow(order, view) ?? slipsIn(order))
  return [
    ...behind.map(({ id }) => id),
    ...(waiverMove(parts, { ...before, ...unpaused }, seat) ? [waiverId] : []),
  ]
}

/** The seat's orders that are not paused. One for a single crisis or auction overrules a routine one, so it comes first. */
export function ordersInForce({ orders }: Parts, snapshot: Snapshot, seat: Seat): StandingOrder[] {
  const paused = pausedOrders(snapshot, seat)
  return at(snapshot.seats, seat)
    .orders.filter(({ id }) => !paused.includes(id))
    .toSorted((a, b) => Number(isRoutine(orders, a)) - Number(isRoutine(orders, b)))
}

/** Gives what the seat's orders would answer in a view that it can expect, if anything. */
export function answerByOrders(parts: Parts, snapshot: Snapshot, seat: Seat) {
  const inForce = ordersInForce(parts, snapshot, seat)
  return (view: unknown) => inForce.map((order) => parts.orders.follow(order, view)).find(Boolean) ?? null
}

export function orderCards({ orders }: Parts, snapshot: Snapshot, seat: Seat): OrderCard[] {
  const held = at(snapshot.seats, seat).orders
  const routine = orders.routine.map((card) => ({ ...card, on: held.some(({ id }) => id === card.order.id) }))
  const others = held.filter((order) => !isRoutine(orders, order))
  return [...routine, ...others.map((order) => ({ order, suggested: false, on: true }))].map((card) => ({
    ...card,
    label: orders.label(card.order),
    paused: card.on && pausedOrders(snapshot, seat).includes(card.order.id),
  }))
}

function orderedMove(
  parts: Parts,
  snapshot: Snapshot,
  seat: Seat,
  ask: (order: StandingOrder, view: unknown) => GameAction | null,
): Move | null {
  const { game } = parts
  const { state, seats } = snapshot
  const ranked = ordersInForce(parts, snapshot, seat)
  if (at(seats, seat).bot || ranked.length === 0) return null
  const view = game.view(state, seat)
  for (const order of ranked) {
    const action = ask(order, view)
    if (action) return game.refusal(state, action) === null ? { seat, action, by: 'order' } : null
  }
  return null
}

function isRoutine({ routine }: Parts['orders'], { id }: StandingOrder): boolean {
  return routine.some(({ order }) => order.id === id)
}
