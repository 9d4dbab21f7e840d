import type { GameAction } from '../engine/game.ts'
import type { Advice } from './coaching/advice.ts'
import type { Cost } from './coaching/cost.ts'
import type { CostStudy, LuckStudy } from './coaching/tasks.ts'
import type { Verdict } from './judge.ts'
import { WorkerPool } from './pool.ts'
import type { Case, Question } from './thinking.ts'
import type * as worker from './worker.ts'

/** Where bots think during live play. Each call rejects if its thread hangs, crashes or cannot start, or on the signal. */
export interface Thinkers {
  think(question: Question, signal?: AbortSignal): Promise<GameAction>
  judge(move: Case, signal: AbortSignal): Promise<Verdict | null>
  advise(question: Question): Promise<Advice>
  costs(study: CostStudy): Promise<(Cost | null)[]>
  luck(study: LuckStudy): Promise<number[]>
  close(): Promise<void>
}

/** Far past any bot's own deadline, with time for a cold thread to load. */
const hungAfterMs = 10_000

export function threadThinkers(workerUrl: URL, patienceMs = hungAfterMs): Thinkers {
  const pool = new WorkerPool<typeof worker>(workerUrl, 2)
  // Finished games have a thread of their own, so that no bot waits for one.
  const studies = new WorkerPool<typeof worker>(workerUrl, 1)
  const within = (ms: number, signal?: AbortSignal) =>
    AbortSignal.any([AbortSignal.timeout(ms), ...(signal ? [signal] : [])])
  return {
    think: (question, signal) => pool.run('think', question, within(patienceMs, signal)),
    // A review has no deadline of its own, and keeps nobody from moving.
    judge: (move, signal) => pool.run('judge', move, within(6 * patienceMs, signal)),
    advise: (question) => pool.run('advise', question, within(patienceMs)),
    costs: (study) => studies.run('costs', study, within(6 * patienceMs)),
    luck: (study) => studies.run('luck', study, within(6 * patienceMs)),
    async close() {
      await Promise.all([pool.close(), studies.close()])
    },
  }
}
