import type { Verdict } from '../../ai/judge.ts'
import { winChances } from '../../ai/rollouts.ts'
import type { Thinkers } from '../../ai/thinkers.ts'
import type { GameAction, Seat } from '../../engine/game.ts'
import { at, range } from '../../engine/lists.ts'
import { mapInTurns, type Pause } from '../../engine/pause.ts'
import type { Snapshot } from '../../saves/records.ts'
import { questionFor } from '../match/bot-turns.ts'
import { explainMove } from '../table/hint.ts'
import { audienceOf } from '../table/table-update.ts'
import type { Replay } from './replay.ts'
import type { CostlyDecision, Review } from '../messages/replay.ts'

interface Made {
  frame: number
  snapshot: Snapshot
  action: GameAction
}
type Judged = Made & Verdict

const pointsOnChart = 80
const shown = 3
/** Every decision gets a quick look, and the few that look worst then get Hard's full attention. */
const passes = [
  { effort: 0.1, keep: 10, share: 0.6 },
  { effort: 1, keep: shown, share: 0.4 },
]

export function chancesOverTime(replay: Replay, pause: Pause): Promise<Review['chances']> {
  const { parts, record, info } = replay
  const { hard } = parts.module.bots(record.snapshot.setup)
  const last = info.frames - 1
  const frames = new Set(range(pointsOnChart + 1).map((point) => Math.round((point * last) / pointsOnChart)))
  return mapInTurns([...frames], pause, (frame) => {
    const round = info.roundStarts.findLastIndex((start) => start <= frame)
    const start = at(info.roundStarts, round)
    const length = (info.roundStarts[round + 1] ?? last) - start
    const chances = winChances(parts.game, hard, replay.position(frame).snapshot.state)
    return { frame, round: round + (frame - start) / Math.max(1, length), chances }
  })
}

/** The decisions that cost a seat most, each judged only on what that seat could know. */
export async function costliestDecisions(
  replay: Replay,
  seat: Seat,
  decisions: Made[],
  {
    thinkers,
    signal,
    onProgress,
  }: { thinkers: Thinkers; signal: AbortSignal; onProgress: (share: number) => void },
): Promise<CostlyDecision[]> {
  let suspects = decisions
  let judged: Judged[] = []
  let done = 0
  for (const { effort, keep, share } of passes) {
    judged = []
    for (const [index, made] of suspects.entries()) {
      const question = questionFor(replay.parts, made.snapshot, seat, 'hard')
      const verdict = await thinkers.judge({ ...question, budget: { effort }, chosen: made.action }, signal)
      if (verdict && verdict.cost > 0) judged.push({ ...made, ...verdict })
      onProgress(done + (share * index) / suspects.length)
    }
    // A cost that is mostly noise should not lead the list.
    suspects = judged = judged.sort((a, b) => b.cost - b.noise - (a.cost - a.noise)).slice(0, keep)
    done += share
  }
  return judged.sort((a, b) => b.cost - a.cost).map((each) => describe(replay, seat, each))
}

/** A bot that only stood in for a person made none of their decisions. */
export async function decisionsOf(replay: Replay, seat: Seat, pause: Pause): Promise<Made[]> {
  const { person } = at(replay.record.snapshot.seats, seat)
  const moves = replay.steps.flatMap(({ step: { move } }, after) =>
    move?.seat !== seat || (person && move.by === 'bot') || after === 0 ? [] : [{ move, frame: after - 1 }],
  )
  const made = await mapInTurns(moves, pause, ({ move, frame }) => {
    const { snapshot, held } = replay.position(frame)
    const stillLegal =
      !held &&
      replay.parts.game.toAct(snapshot.state) === seat &&
      replay.parts.module.schemas.action.safeParse(move.action).success &&
      replay.parts.game.refusal(snapshot.state, move.action) === null
    return stillLegal ? [{ frame, snapshot, action: move.action }] : []
  })
  return made.flat()
}

function describe(
  { parts }: Replay,
  seat: Seat,
  { frame, snapshot, action, better, cost }: Judged,
): CostlyDecision {
  const view = parts.game.view(snapshot.state, seat)
  const audience = audienceOf(snapshot, seat)
  const { label, reason } = explainMove(parts, snapshot, seat, better, action)
  return {
    frame,
    round: parts.presenter.progress(view).round,
    title: parts.presenter.prompt(view, audience).title,
    chosen: parts.presenter.moveName(view, action, audience),
    better: label,
    reason,
    cost,
  }
}
