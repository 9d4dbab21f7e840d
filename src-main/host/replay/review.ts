import type { Verdict } from '../../ai/judge.ts'
import { winChances } from '../../ai/rollouts.ts'
import type { Thinkers } from '../../ai/thinkers.ts'
import type { GameAction, Seat } from '../../engine/game.ts'
import { range } from '../../engine/lists.ts'
import { mapInTurns, type Pause } from '../../engine/pause.ts'
import type { Snapshot } from '../../saves/records.ts'
import { questionFor } from '../match/bot-turns.ts'
import { audienceOf } from '../table/table-update.ts'
import { isOwn, pastMoves } from './debrief/moves.ts'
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
    const chances = winChances(parts.game, hard, replay.position(frame).snapshot.state)
    return { frame, round: replay.roundsPlayed(frame), chances }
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

export async function decisionsOf(replay: Replay, seat: Seat, pause: Pause): Promise<Made[]> {
  const own = (await pastMoves(replay, pause)).filter((move) => isOwn(replay, seat, move))
  return own.map(({ frame, before, action }) => ({ frame, snapshot: before, action }))
}

function describe(
  { parts }: Replay,
  seat: Seat,
  { frame, snapshot, action, better, cost }: Judged,
): CostlyDecision {
  const view = parts.game.view(snapshot.state, seat)
  const audience = audienceOf(snapshot, seat)
  return {
    frame,
    round: parts.presenter.progress(view).round,
    title: parts.presenter.prompt(view, audience).title,
    chosen: parts.presenter.moveName(view, action, audience),
    better: parts.presenter.moveName(view, better, audience),
    reason: parts.module.bots(snapshot.setup).hard.reason(view, better, action),
    cost,
  }
}
