import { marginOf, toolsFor, type Tools } from '../../../ai/coaching/weighing.ts'
import type { Thinkers } from '../../../ai/thinkers.ts'
import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import { Mistake } from '../../../engine/mistake.ts'
import type { Pause } from '../../../engine/pause.ts'
import { explain, type Report } from '../../../engine/report.ts'
import { summaryOf } from '../../../saves/summary.ts'
import { Cancelled, type Tasks } from '../../library/tasks.ts'
import { tableResult } from '../../match/table-result.ts'
import type { Debrief, Judgement } from '../../messages/debrief.ts'
import { seatCards } from '../../table/table-update.ts'
import type { Replay } from '../replay.ts'
import { Analyst, totalCost } from './analyst.ts'
import { courseOf } from './course.ts'
import { isWellPlayed, judgementOf, reportOn } from './decisions.ts'
import { isOwn, pastMoves } from './moves.ts'
import { Retry } from './retry.ts'
import { rivalOf, splitOf } from './split.ts'
import { causeIn, outcomeIn, type Ending } from './verdict.ts'

interface Room {
  tasks: Tasks
  thinkers: Thinkers
  report: Report
  open: (id: string) => Promise<Replay>
  /** Hears what a debrief finds that a seat's decisions cost. */
  onCost: (id: string, seat: Seat, cost: number) => void
}

/** Says why finished games came out as they did. The figures are worked out in a worker thread. */
export class Debriefs {
  readonly #room: Room

  constructor(room: Room) {
    this.#room = room
  }

  /** What a seat's own moves and its standing orders gave up beside Hard's, in the game's score. */
  async costOfDecisions(id: string, seat: Seat): Promise<{ cost: number; decisions: number }> {
    const { tasks, thinkers, open } = this.#room
    const replay = await open(id)
    endingOf(replay, seat)
    return tasks.run(null, async (pause) => {
      const own = (await pastMoves(replay, pause)).filter((move) => isOwn(replay, seat, move))
      const costed = await new Analyst(replay, thinkers, () => pause()).costs(own)
      return { cost: Math.round(totalCost(costed)), decisions: own.length }
    })
  }

  /** Shows the debrief as soon as its chart is drawn, and again as it grows, until the signal stops it. */
  async start(
    replay: Replay,
    seat: Seat,
    signal: AbortSignal,
    show: (debrief: Debrief) => void,
  ): Promise<void> {
    const { tasks, report } = this.#room
    const ending = endingOf(replay, seat)
    const { snapshot } = replay.record
    const tools = toolsOf(replay)
    let debrief: Debrief = {
      id: replay.id,
      game: snapshot.game,
      scenario: snapshot.scenario?.name ?? null,
      seats: seatCards(snapshot.game, summaryOf(snapshot)),
      seat,
      rival: ending.rival,
      margin: ending.margin,
      headline: outcomeIn(ending),
      summary: null,
      ...(await tasks.run(null, (pause) => courseOf(replay, tools, seat, pause))),
      dice: tools.coach.dice(
        replay.steps.flatMap(({ step }) => step.events),
        seat,
      ),
      decisions: null,
      split: null,
      progress: 0,
      trouble: null,
    }
    const tell = (news: Partial<Debrief>) => {
      debrief = { ...debrief, ...news }
      if (!signal.aborted) show(debrief)
    }
    tell({})
    const study = (pause: Pause) =>
      this.#study(replay, ending, tell, async () => {
        if (signal.aborted) throw new Cancelled()
        await pause()
      })
    tasks.run(null, study).catch((error: unknown) => {
      if (!(error instanceof Cancelled)) tell({ trouble: explain(error, report) })
    })
  }

  /** Judges another answer to a past decision, as the debrief judged the first. Nothing is stored. */
  async judge(replay: Replay, frame: number, sent: unknown): Promise<Judgement> {
    const { before, seat, action } = new Retry(replay, frame).answer(sent)
    const cost = await new Analyst(replay, this.#room.thinkers, () => Promise.resolve()).cost(
      before,
      seat,
      action,
    )
    return judgementOf(replay, toolsOf(replay), { before, seat, action, cost })
  }

  /** The seat's own decisions come first, since they are what it can learn from. */
  async #study(
    replay: Replay,
    ending: Ending,
    tell: (news: Partial<Debrief>) => void,
    pause: Pause,
  ): Promise<void> {
    const { seat, rival, rivalName, margin } = ending
    const tools = toolsOf(replay)
    const moves = await pastMoves(replay, pause)
    const [seats, rivals] = [
      moves.filter((move) => move.seat === seat),
      moves.filter((move) => move.seat === rival),
    ]
    const rolled = moves.filter(({ events }) => events.some(({ reveals }) => reveals))
    let studied = 0
    const analyst = new Analyst(replay, this.#room.thinkers, (count) => {
      tell({ progress: (studied += count) / (seats.length + rivals.length + rolled.length + 1) })
      return pause()
    })

    const costed = await analyst.costs(seats)
    const own = costed.filter((move) => isOwn(replay, seat, move))
    this.#room.onCost(replay.id, seat, Math.round(totalCost(own)))
    const decisions = reportOn(replay, tools, own)
    tell({ decisions })

    const by = Object.groupBy(costed, (move) =>
      !isOwn(replay, seat, move) ? 'standIn' : move.by === 'order' ? 'orders' : 'hand',
    )
    const shares = {
      start: marginOf(tools, replay.position(0).snapshot.state, seat, [rival]),
      luck: await analyst.luck(rolled, seat, rival),
      decisions: -totalCost(by.hand ?? []),
      orders: by.orders?.some(({ cost }) => cost) ? -totalCost(by.orders) : null,
      standIn: by.standIn ? -totalCost(by.standIn) : null,
      rival: totalCost(await analyst.costs(rivals)),
    }
    const split = splitOf(margin, shares, rivalName)
    const { cause, summary } = causeIn(ending, split, decisions, isWellPlayed(tools, decisions))
    tell({ split, headline: `${outcomeIn(ending)} ${cause}`.trim(), summary, progress: 1 })
  }
}

function toolsOf({ parts, record }: Replay): Tools {
  return toolsFor(parts.module, record.snapshot.setup)
}

function endingOf(replay: Replay, seat: Seat): Ending {
  const { parts, record } = replay
  const result = tableResult(parts, record.snapshot)
  if (!result) throw new Mistake('A game has a debrief once it is over.')
  if (seat >= result.scores.length) throw new Mistake('The game has no such seat.')
  const rival = rivalOf(result, seat)
  const margin = at(result.scores, seat) - at(result.scores, rival)
  return {
    info: parts.module.info,
    result,
    seat,
    rival,
    rivalName: at(record.snapshot.seats, rival).name,
    margin,
  }
}
