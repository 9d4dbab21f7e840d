import type { GameAction } from '../engine/game.ts'
import { WorkerPool } from './pool.ts'
import type { Question } from './thinking.ts'
import type * as worker from './worker.ts'

/** Where bots think during live play. */
export interface Thinkers {
  /** Rejects when the thread hangs, crashes or cannot start, and when the signal aborts. */
  think(question: Question, signal: AbortSignal): Promise<GameAction>
  close(): Promise<void>
}

/** Far past any bot's own deadline, with time for a cold thread to load. */
const hungAfterMs = 5000

export function threadThinkers(workerUrl: URL, patienceMs = hungAfterMs): Thinkers {
  const pool = new WorkerPool<typeof worker>(workerUrl, 2)
  return {
    think: (question, signal) =>
      pool.run('think', question, AbortSignal.any([signal, AbortSignal.timeout(patienceMs)])),
    close: () => pool.close(),
  }
}
