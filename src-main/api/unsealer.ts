import { WorkerPool } from '../ai/pool.ts'
import type * as worker from '../ai/worker.ts'
import type { Unsealer } from '../host/library/transfers.ts'

/** Each file gets a thread of its own: no bot waits behind it, and its memory goes when it is done. */
export function threadUnsealer(workerUrl: URL): Unsealer {
  return (bytes) => {
    const pool = new WorkerPool<typeof worker>(workerUrl, 1)
    return pool.run('unseal', bytes).finally(() => pool.close())
  }
}
