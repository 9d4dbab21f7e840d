import { seenBy, type GameEvent, type Seat } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import type { StandingOrder } from '../../engine/presenter.ts'
import type { PlanStep } from '../../engine/sheet.ts'
import type { Plan } from '../../saves/plan-record.ts'
import type { Move, Snapshot } from '../../saves/records.ts'
import { answerDue } from './held-answers.ts'
import type { Parts } from './parts.ts'
import { sameData } from './same-data.ts'

// A plan lies beside the state, like the orders. Only its own seat is ever shown it.

type Player = Snapshot['seats'][number]

/** With no plan, the seat has none. */
export function withPlan(snapshot: Snapshot, seat: Seat, plan?: Plan): Snapshot {
  const player = at(snapshot.seats, seat)
  return { ...snapshot, seats: snapshot.seats.with(seat, plan ? { ...player, plan } : withoutPlan(player)) }
}

export function withoutPlan(player: Player): Player {
  const changed = { ...player }
  delete changed.plan
  return changed
}

/** The step that the acting seat's plan has for the open question. Of a stopped plan, only the player's own choices count. */
export function stepDue(
  { game, planner }: Parts,
  { state, seats }: Snapshot,
  seat: Seat,
): PlanStep | undefined {
  const { plan, bot } = at(seats, seat)
  if (!plan || bot) return undefined
  const question = planner?.question(game.view(state, seat))
  return plan.steps.find((step) => step.question === question && !(plan.stop && step.assumed))
}

/** An order that is switched on answers the open question at once, in place of a step that was handed back. */
export function givingWayTo(
  parts: Parts,
  snapshot: Snapshot,
  seat: Seat,
  started: readonly StandingOrder[],
): Snapshot {
  const { game, orders } = parts
  const { plan } = at(snapshot.seats, seat)
  if (!plan?.stop || game.toAct(snapshot.state) !== seat) return snapshot
  const due = stepDue(parts, snapshot, seat)
  const view = game.view(snapshot.state, seat)
  if (!due || !started.some((order) => orders.follow(order, view))) return snapshot
  const steps = plan.steps.filter(({ question }) => question !== due.question)
  return withPlan(snapshot, seat, { ...plan, steps })
}

/** Null if the plan has stopped, or stops here. */
export function plannedMove(parts: Parts, snapshot: Snapshot, seat: Seat): Move | null {
  const step = stopOf(parts, snapshot, seat) === null && stepDue(parts, snapshot, seat)
  const by = at(snapshot.seats, seat).plan?.timedOut ? 'bot' : 'person'
  return step ? { seat, action: step.action, by } : null
}

/** Why a seat's plan is back in its hands, or null if it has none or the plan goes on. */
export function stopOf(parts: Parts, snapshot: Snapshot, seat: Seat): string | null {
  const { plan } = at(snapshot.seats, seat)
  if (!plan || plan.stop !== null) return plan?.stop ?? null
  if (parts.game.toAct(snapshot.state) !== seat) return null
  const step = stepDue(parts, snapshot, seat)
  if (step && step.question === plan.wait) return 'You waited to see the earlier ranks.'
  if (!step) return 'Your plan has no answer to this.'
  const refusal = parts.game.refusal(snapshot.state, step.action)
  return refusal && `Your next step cannot be played. ${refusal}`
}

/** The seats after a move: its step is struck off, and each plan lapses, stops or goes on. */
export function withPlansAfter(
  parts: Parts,
  before: Snapshot,
  after: Snapshot,
  move: Move,
  events: readonly GameEvent[],
): Player[] {
  const { game, planner } = parts
  const names = after.seats.map(({ name }) => name)
  return after.seats.map((player, seat) => {
    const { plan } = player
    if (!plan || !planner) return player
    const isMover = seat === move.seat
    if (planner.topic(game.view(after.state, seat)) !== plan.topic || (isMover && player.bot))
      return withoutPlan(player)
    const due = isMover ? stepDue(parts, before, seat) : undefined
    const isPlayed = due !== undefined && sameData(due.action, move.action)
    // An offer that has been answered already is no news.
    const learnt = answerDue(parts, after, seat)
      ? null
      : planner.news({
          before: game.view(before.state, seat),
          events: events.map((event) => seenBy(event, seat)),
          audience: { viewer: seat, names },
        })
    const isByHand = isMover && move.by === 'person' && !isPlayed && !answerDue(parts, before, seat)
    const byHand = isByHand ? 'You have moved by hand since you planned this.' : null
    const steps = plan.steps.filter((step) => !isPlayed || step !== due)
    return { ...player, plan: { ...plan, steps, stop: learnt ?? plan.stop ?? byHand } }
  })
}

/** For a snapshot that a move was taken back to. The move is on the sheet again, ahead of what was left. */
export function withMoveHandedBack(
  { game, planner }: Parts,
  snapshot: Snapshot,
  { seat, action, by }: Move,
): Snapshot {
  const view = game.view(snapshot.state, seat)
  const [topic, question] = [planner?.topic(view), planner?.question(view)]
  const { plan } = at(snapshot.seats, seat)
  if (!topic) return withPlan(snapshot, seat)
  const left = plan?.topic === topic ? plan.steps : []
  const steps = question && by === 'person' ? [{ question, action }, ...left] : left
  return withPlan(snapshot, seat, { topic, steps, stop: 'You took a move back.' })
}
