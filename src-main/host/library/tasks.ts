import { Mistake } from '../../engine/mistake.ts'
import type { Pause } from '../../engine/pause.ts'
import type { Report } from '../../engine/report.ts'
import { tellAll } from '../match/listeners.ts'
import type { TaskCard } from '../messages/tasks.ts'

export class Cancelled extends Mistake {
  constructor() {
    super('That was cancelled.')
  }
}

/** Resolves once the requests that are waiting have had their turn. */
export function giveWay(): Promise<void> {
  // Electron wakes its event loop for the global, and not for the one in node:timers/promises.
  return new Promise((resolve) => setImmediate(resolve))
}

interface Running {
  /** Null for work that no page is shown. */
  card: TaskCard | null
  cancelled: boolean
  ended: Promise<unknown>
}

/** The host's long work. It goes in short pieces, shows its progress, and can be cancelled. */
export class Tasks {
  readonly #report: Report
  readonly #running = new Map<number, Running>()
  readonly #listeners = new Set<(tasks: TaskCard[]) => void>()
  #lastId = 0
  #closed = false

  constructor(report: Report) {
    this.#report = report
  }

  /** Oldest first. */
  get cards(): TaskCard[] {
    return [...this.#running.values()].flatMap(({ card }) => card ?? [])
  }

  /** Returns the way to stop listening. */
  listen(listener: (tasks: TaskCard[]) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** Work with no title shows no notice. That suits the reading of one game, which its own screen awaits. */
  run<Value>(title: string | null, work: (pause: Pause) => Promise<Value>): Promise<Value> {
    const id = ++this.#lastId
    const pause: Pause = async (done = 0) => {
      const percent = Math.min(100, Math.floor(100 * done))
      if (task.card && percent > task.card.percent) {
        task.card = { ...task.card, percent }
        this.#tell()
      }
      await giveWay()
      if (task.cancelled || this.#closed) throw new Cancelled()
    }
    const result = Promise.resolve()
      .then(() => pause())
      .then(() => work(pause))
      .finally(() => {
        this.#running.delete(id)
        if (task.card) this.#tell()
      })
    const task: Running = {
      card: title === null ? null : { id, title, percent: 0 },
      cancelled: false,
      ended: result.catch(() => null),
    }
    this.#running.set(id, task)
    if (task.card) this.#tell()
    return result
  }

  /** It stops at its next pause. Work that has ended, or has no pause left, is not undone. */
  cancel(id: number): void {
    const task = this.#running.get(id)
    if (task?.card) task.cancelled = true
  }

  /** Cancels all work, and waits until it has tidied up. */
  async close(): Promise<void> {
    this.#closed = true
    await Promise.all([...this.#running.values()].map(({ ended }) => ended))
  }

  #tell(): void {
    tellAll(this.#listeners, this.#report, this.cards)
  }
}
