import type { ResourceLimits } from 'node:worker_threads'
import { Tinypool } from 'tinypool'

/** A thread that has searched holds tens of megabytes, and an idle one never collects them. */
export const idleThreadMs = 20_000

/** Threads that run the named exports of the worker entry. They start at the first task, and end when left idle. */
export class WorkerPool<Tasks extends Record<keyof Tasks, (task: never) => unknown>> {
  readonly #workerUrl: URL
  readonly #threads: number
  readonly #limits: ResourceLimits
  #pool: Tinypool | null = null

  constructor(workerUrl: URL, threads: number, limits: ResourceLimits = {}) {
    this.#workerUrl = workerUrl
    this.#threads = threads
    this.#limits = limits
  }

  /** Aborting stops the thread, so even a task that hangs is ended. */
  async run<Name extends keyof Tasks & string>(
    name: Name,
    task: Parameters<Tasks[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    this.#pool ??= this.#start()
    return (await this.#pool.run(task, { name, signal })) as Awaited<ReturnType<Tasks[Name]>>
  }

  async close(): Promise<void> {
    const pool = this.#pool
    this.#pool = null
    await pool?.destroy()
  }

  #start(): Tinypool {
    const pool = new Tinypool({
      filename: this.#workerUrl.href,
      minThreads: 0,
      maxThreads: this.#threads,
      idleTimeout: idleThreadMs,
      resourceLimits: this.#limits,
    })
    // A thread that dies between tasks is replaced by the pool, and must not take the app with it.
    pool.on('error', () => undefined)
    return pool
  }
}
