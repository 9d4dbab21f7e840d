import { quickAdviceOn, type Advice } from '../../ai/coaching/advice.ts'
import { toolsFor } from '../../ai/coaching/weighing.ts'
import { SeededChance } from '../../engine/chance.ts'
import { seenBy, type GameEvent, type Seat } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import type { PlanStep } from '../../engine/sheet.ts'
import type { Snapshot } from '../../saves/records.ts'
import type { Parts } from '../match/parts.ts'
import { stopOf } from '../match/plans.ts'
import { answerByOrders } from '../match/standing-orders.ts'
import type { SeatSheet, SheetHint } from '../messages/table.ts'
import { inWords } from './advice.ts'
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
  const { game, planner } = parts
  const { bot, plan } = at(snapshot.seats, seat)
  const view = game.view(snapshot.state, seat)
  const topic = planner?.topic(view)
  if (!planner || !topic || bot) return null
  const stop = stopOf(parts, snapshot, seat)
  let lastRound: GameEvent[] | undefined
  const sheet = planner.sheet(view, {
    draft: draft ?? plan?.steps.filter(({ assumed }) => !assumed || !stop) ?? [],
    ordered: answerByOrders(parts, snapshot, seat),
    lastRound: () => (lastRound ??= position.lastRound().map((event) => seenBy(event, seat))),
    audience: audienceOf(snapshot, seat),
  })
  if (!sheet) return null
  const hasCompany = snapshot.seats.filter(({ person }) => person).length > 1
  const wait = hasCompany ? sheet.wait : undefined
  const isWaiting = wait !== undefined && plan?.wait === wait.question
  return { ...sheet, wait, isWaiting, topic, committed: plan !== undefined && !stop, stop }
}

/** Who at a shared device could fill in a whole sheet while others move. One who would be called back waits to be asked. */
export function nextToPlan({ game, planner }: Parts, { state, seats }: Snapshot, held: readonly Seat[]) {
  const board = game.view(state, 'spectator')
  return held.find((seat) => {
    const { bot, plan } = at(seats, seat)
    return !bot && !plan && planner?.draftable(board, seat) === 'whole'
  })
}

/** Whether the open question is one of a sheet's. That is public. */
export function isAskedOnSheet({ game, planner }: Parts, { state }: Snapshot): boolean {
  return Boolean(planner?.question(game.view(state, 'spectator')))
}

/** Hard's answers to a seat's whole sheet. It searches for none of them, but may be given the first. */
export function advisedSheet(parts: Parts, snapshot: Snapshot, seat: Seat, first?: Advice): SheetHint {
  const tools = { ...toolsFor(parts.module, snapshot.setup), hard: adviserFor(parts, snapshot, seat) }
  const chance = SeededChance.from(`${snapshot.seed}/advice/${snapshot.logged}`)
  const audience = audienceOf(snapshot, seat)
  const reasons: SheetHint['reasons'] = []
  const plan = parts.planner?.fill(parts.game.view(snapshot.state, seat), (view) => {
    const advice =
      first && reasons.length === 0 ? first : quickAdviceOn(tools, view, tools.hard.choose(view, chance))
    const { action, ...words } = inWords(parts, tools.hard, view, audience, advice)
    reasons.push({ ...words, question: parts.presenter.prompt(view, audience).title })
    return action
  })
  return { plan: plan ?? [], reasons }
}
