import { SeededChance } from '../../engine/chance.ts'
import { seenBy, type GameAction, type GameEvent, type Seat } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import type { PlanStep } from '../../engine/sheet.ts'
import type { Snapshot } from '../../saves/records.ts'
import type { Parts } from '../match/parts.ts'
import { stopOf } from '../match/plans.ts'
import { ordersInForce } from '../match/standing-orders.ts'
import type { SeatSheet, SheetHint } from '../messages/table.ts'
import { adviserFor } from './goals.ts'
import { audienceOf } from './table-update.ts'

/** What a sheet is worked out from. */
interface Position {
  parts: Parts
  snapshot: Snapshot
  lastRound(): readonly GameEvent[]
}

/** A seat's next sheet, filled in from a draft or else from its saved plan. Null unless it can draft. */
export function sheetFor(position: Position, seat: Seat, draft?: readonly PlanStep[]): SeatSheet | null {
  const { parts, snapshot } = position
  const { game, planner, orders } = parts
  const { bot, plan } = at(snapshot.seats, seat)
  const view = game.view(snapshot.state, seat)
  const topic = planner?.topic(view)
  if (!planner || !topic || bot) return null
  const stop = stopOf(parts, snapshot, seat)
  const inForce = ordersInForce(parts, snapshot, seat)
  let lastRound: GameEvent[] | undefined
  const sheet = planner.sheet(view, {
    draft: draft ?? plan?.steps.filter(({ assumed }) => !assumed || !stop) ?? [],
    ordered: (there) => inForce.map((order) => orders.follow(order, there)).find(Boolean) ?? null,
    lastRound: () => (lastRound ??= position.lastRound().map((event) => seenBy(event, seat))),
    audience: audienceOf(snapshot, seat),
  })
  return sheet && { ...sheet, topic, committed: plan !== undefined && !stop, stop }
}

/** Whether the open question is one of a sheet's. That is public. */
export function isAskedOnSheet({ game, planner }: Parts, { state }: Snapshot): boolean {
  return Boolean(planner?.question(game.view(state, 'spectator')))
}

/** Hard's answers to a seat's whole sheet. It searches for none of them, but may be given the first. */
export function advisedSheet(parts: Parts, snapshot: Snapshot, seat: Seat, first?: GameAction): SheetHint {
  const { game, planner, presenter } = parts
  const hard = adviserFor(parts, snapshot, seat)
  const chance = SeededChance.from(`${snapshot.seed}/advice/${snapshot.logged}`)
  const audience = audienceOf(snapshot, seat)
  const reasons: SheetHint['reasons'] = []
  const plan = planner?.fill(game.view(snapshot.state, seat), (view) => {
    const action = first && reasons.length === 0 ? first : hard.choose(view, chance)
    reasons.push({ label: presenter.moveName(view, action, audience), reason: hard.reason(view, action) })
    return action
  })
  return { plan: plan ?? [], reasons }
}
