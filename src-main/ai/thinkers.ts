import type { GameAction } from '../engine/game.ts'
import type { Verdict } from './judge.ts'
import { WorkerPool } from './pool.ts'
import type { Case, Question } from './thinking.ts'
import type * as worker from './worker.ts'

/** Where bots think during live play. Each call rejects if its thread hangs, crashes or cannot start, or on the signal. */
export interface Thinkers {
  think(question: Question, signal?: AbortSignal): Promise<GameAction>
  judge(move: Case, signal: AbortSignal): Promise<Verdict | null>
  close(): Promise<void>
}

/** Far past any bot's own deadline, with time for a cold thread to load. */
const hungAfterMs = 10_000

export function threadThinkers(workerUrl: URL, patienceMs = hungAfterMs): Thinkers {
  const pool = new WorkerPool<typeof worker>(workerUrl, 2)
  const within = (ms: number, signal?: AbortSignal) =>
    AbortSignal.any([AbortSignal.timeout(ms), ...(signal ? [signal] : [])])
  return {
    think: (question, signal) => pool.run('think', question, within(patienceMs, signal)),
    // A review has no deadline of its own, and keeps nobody from moving.
    judge: (move, signal) => pool.run('judge', move, within(6 * patienceMs, signal)),
    close: () => pool.close(),
  }
}
