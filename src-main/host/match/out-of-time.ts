import { SeededChance } from '../../engine/chance.ts'
import type { Seat } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import type { Change, Snapshot } from '../../saves/records.ts'
import type { Parts } from './parts.ts'
import { withPlan } from './plans.ts'
import { answerByOrders, followOrders } from './standing-orders.ts'
import { announce, play } from './steps.ts'

/** Answers one decision for the person who is asked: a whole sheet, or else a single question. */
export function outOfTime(parts: Parts, before: Snapshot, seat: Seat): Change[] {
  const { game, planner, module } = parts
  const player = at(before.seats, seat)
  const told = announce(
    { ...before, seats: before.seats.with(seat, { ...player, aided: true }) },
    // Orders are private, so it does not say which.
    `Time ran out for ${player.name}, so their orders or the Normal AI moved for them.`,
  )
  const { snapshot } = told
  const view = game.view(snapshot.state, seat)
  const chance = SeededChance.from(`${snapshot.seed}/clock/${snapshot.logged}`)
  const bots = module.bots(snapshot.setup)

  const topic = planner?.question(view) && planner.topic(view)
  if (planner && topic) {
    const ordered = answerByOrders(parts, snapshot, seat)
    const steps = planner.fill(view, (there) => ordered(there) ?? bots.normal(there, chance))
    const played = followOrders(parts, withPlan(snapshot, seat, { topic, steps, stop: null, timedOut: true }))
    if (played.length > 0) return [told, ...played]
  }
  // An order with a legal answer would have given it already.
  return [told, play(parts, snapshot, { seat, action: bots.normal(view, chance), by: 'bot' })]
}
