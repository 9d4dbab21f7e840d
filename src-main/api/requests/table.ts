import { z } from 'zod'
import { mostPlanSteps, planStep } from '../../saves/plan-record.ts'
import { count, gameData, id, level, nothing, request, run } from './request.ts'

const steps = z.array(planStep).max(mostPlanSteps)
const key = z.string().max(200)

/** All but `table.open` are about the table that the page has open. */
export const tableRequests = {
  /** Answered by a `table` push, and by another at each change until the table is left. */
  'table.open': request(z.object({ id }), (session, { id }) => session.sitDown(id)),
  'table.leave': request(nothing, (session) => session.leave()),
  /** `keep` is a standing order to start along with the action. */
  'table.act': request(
    z.object({ revision: count, action: gameData, keep: gameData.optional() }),
    ({ table }, { revision, action, keep }) => table.answering.act(revision, action, keep),
  ),
  'table.preview': request(
    z.object({ revision: count, action: gameData }),
    ({ table }, { revision, action }) => table.answering.preview(revision, action),
  ),
  /** Plays all of the actions or none, and one Undo takes them back. */
  'table.actRun': request(z.object({ revision: count, actions: run }), ({ table }, { revision, actions }) =>
    table.answering.actRun(revision, actions),
  ),
  /** An option as its fields stand: an action for each pick of a `several` field, or else one. */
  'table.previewDraft': request(
    z.object({ revision: count, option: id, actions: run }),
    ({ table }, { revision, option, actions }) => table.answering.previewDraft(revision, option, actions),
  ),
  'table.hint': request(z.object({ revision: count }), ({ host, table }, { revision }) =>
    table.answering.hint(revision, host.hints),
  ),
  /** The viewer's sheet with these choices on it. It changes nothing. */
  'table.draft': request(z.object({ steps }), ({ table }, { steps }) => table.planning.draft(steps)),
  /** Hard's draft of the viewer's sheet, for a seat that is not asked yet. One that is gets it with `table.hint`. */
  'table.advise': request(nothing, ({ table }) => table.planning.advise()),
  /**
   * Commits a sheet's `steps` under its `id`, in place of any earlier plan. With `hold` they are saved, but wait.
   * With `wait` they stop at the sheet's `wait`. `keep` lists standing orders to start along with it.
   */
  'table.plan': request(
    z.object({
      sheet: z.string().max(500),
      steps,
      hold: z.boolean().default(false),
      wait: z.boolean().default(false),
      keep: z.array(gameData).max(40).default([]),
    }),
    ({ table }, plan) => table.planning.plan(plan),
  ),
  /** The question behind one of an update's `early` cards. */
  'table.early': request(z.object({ key }), ({ table }, { key }) => table.planning.early(key).decision),
  'table.previewEarly': request(z.object({ key, action: gameData }), ({ table }, { key, action }) =>
    table.planning.early(key).preview(action),
  ),
  /** The answer is held until the seat is asked. Null takes it back. */
  'table.answerEarly': request(z.object({ key, action: gameData.nullable() }), ({ table }, { key, action }) =>
    table.planning.answerEarly(key, action),
  ),
  /** `whole` takes back all that can be of one sheet's moves. */
  'table.undo': request(
    z.object({ revision: count, whole: z.boolean().optional() }),
    ({ table }, { revision, whole }) => table.undo(revision, whole),
  ),
  'table.orders': request(
    z.object({
      start: z.array(gameData).max(40).default([]),
      cancel: z.array(id).max(40).default([]),
    }),
    ({ table }, { start, cancel }) => table.planning.changeOrders(start, cancel),
  ),
  /** Lifts the curtain for a seat of this device, or with null drops it. */
  'table.lift': request(z.object({ seat: count.nullable() }), ({ table }, { seat }) => table.lift(seat)),
  /** Gives a seat of this device to a bot, or with null takes it back. Left out, it is the viewer's. */
  'table.handOver': request(
    z.object({ bot: level.nullable(), seat: count.optional() }),
    ({ table }, { bot, seat }) => table.handOver(bot, seat),
  ),
  /** For good: a bot plays the seat on, and it ranks last. Left out, the seat is the viewer's. */
  'table.concede': request(z.object({ seat: count.optional() }), ({ table }, { seat }) =>
    table.concede(seat),
  ),
  /** Proposes to stop early, agrees, or refuses, for everyone at this device. The game stops once all have agreed. */
  'table.stop': request(z.object({ agree: z.boolean() }), ({ table }, { agree }) => table.voteOnStop(agree)),
  'table.log': request(z.object({ before: count }), ({ table }, { before }) => table.log(before)),
  'table.dossier': request(z.object({ seat: count }), ({ table }, { seat }) => table.dossier(seat)),
  'table.previously': request(nothing, ({ host, table }) => table.previously(host.absences)),
  /** The viewer has read "Previously", so it is no longer due. */
  'table.catchUp': request(nothing, ({ host, table }) => table.catchUp(host.absences)),
  'table.retry': request(nothing, ({ table }) => table.match.holdUp(null)),
  'table.endGuide': request(nothing, ({ table }) => table.match.endGuide()),
  /** Deals a new game for the open table's seats and rules. */
  'table.rematch': request(nothing, ({ host, table }) => ({ id: host.dealer.rematch(table.match) })),
}
