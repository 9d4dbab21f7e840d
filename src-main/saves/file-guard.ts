import type { Database } from 'better-sqlite3'
import { existsSync, statSync } from 'node:fs'
import { Displaced } from './failures.ts'

/**
 * The system goes on taking writes to an open file that has been removed or copied over, and no later
 * launch would find them. This tells whether an open database is still the one at its path.
 */
export class FileGuard {
  readonly #sqlite: Database
  readonly #identity: string | undefined
  #last: { log: string; written: bigint | undefined }

  constructor(sqlite: Database) {
    this.#sqlite = sqlite
    this.#identity = identityOf(sqlite.name)
    this.#last = this.#look()
  }

  /** Throws Displaced. It cannot be asked inside a transaction. */
  check(): void {
    const { name } = this.#sqlite
    if (identityOf(name) !== this.#identity || !existsSync(`${name}-wal`)) throw new Displaced()
    const now = this.#look()
    // SQLite, in any process, writes to the file only from its log. Windows may put off a file's date.
    const isCopiedOver = now.written !== this.#last.written && now.log === this.#last.log
    if (isCopiedOver && process.platform !== 'win32') throw new Displaced()
    this.#last = now
  }

  /** For a write of our own that may have failed half way, and so left no trace in the log. */
  accept(): void {
    this.#last = this.#look()
  }

  /** The log comes first, since another process notes a write there after it has made it. */
  #look() {
    const log = JSON.stringify([
      this.#sqlite.pragma('data_version'),
      this.#sqlite.pragma('wal_checkpoint(NOOP)'),
    ])
    return { log, written: statsOf(this.#sqlite.name)?.mtimeNs }
  }
}

function identityOf(file: string): string | undefined {
  const stats = statsOf(file)
  return stats && `${stats.dev}/${stats.ino}`
}

/** An unplugged disk fails in many ways, so any failure means that the file is not there. */
function statsOf(file: string) {
  try {
    return statSync(file, { bigint: true })
  } catch {
    return undefined
  }
}
