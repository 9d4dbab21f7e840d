import Database from 'better-sqlite3'
import { Mistake } from '../engine/mistake.ts'
import { isCorruption, plainly } from './failures.ts'
import { FileGuard } from './file-guard.ts'
import { migrations } from './migrations.ts'
import { addFunctions } from './sql-functions.ts'

/** One open SQLite database, with its prepared statements. Values reach SQL only as parameters. */
export class Connection {
  #sqlite: Database.Database
  readonly #statements = new Map<string, Database.Statement>()
  /** Null unless it is a file that is open for writing. */
  #guard: FileGuard | null = null
  #openOriginal: (() => Connection) | null = null

  /** Takes a file's path, or a database's bytes to hold in memory. */
  constructor(source: string | Buffer, options?: Database.Options) {
    this.#sqlite = new Database(source, options)
    addFunctions(this.#sqlite)
  }

  get sqlite(): Database.Database {
    return this.#sqlite
  }

  get version(): number {
    return Number(this.sqlite.pragma('user_version', { simple: true }))
  }

  /** Checks the version before anything is written, so that a newer file stays untouched. */
  upgrade(backUp: (version: number) => void, steps = migrations): void {
    const { version } = this
    if (version > steps.length) {
      throw new Mistake('These saved games are from a newer Worldstage. Update the app to open them.')
    }
    this.sqlite.pragma('journal_mode = WAL')
    // FULL makes a shown move survive a power cut, and not only a crash.
    this.sqlite.pragma('synchronous = FULL')
    // On macOS a plain sync stops at the drive's cache. Other systems ignore these two.
    this.sqlite.pragma('fullfsync = ON')
    this.sqlite.pragma('checkpoint_fullfsync = ON')
    this.sqlite.pragma('foreign_keys = ON')
    // SQLite's own 2 MB. The library's 16 MB would fill with pages of old games, which the system caches anyway.
    this.sqlite.pragma('cache_size = -2000')
    if (version < steps.length) {
      if (version > 0) backUp(version)
      this.write(() => {
        // Read again under the lock: another process may have migrated in between.
        for (const step of steps.slice(this.version)) this.sqlite.exec(step)
        this.sqlite.pragma(`user_version = ${steps.length}`)
      })
    }
    if (!this.sqlite.memory) this.#guard = new FileGuard(this.sqlite)
  }

  /** Makes this a copy for reading. Each write first tries the original again, and goes on with that. */
  standInFor(openOriginal: () => Connection): void {
    this.sqlite.pragma('query_only = ON')
    this.#openOriginal = openOriginal
  }

  /** Reads every page, so it takes longer as the file grows. */
  isSound(): boolean {
    try {
      // A newer file is not ours to judge, and `upgrade` will refuse it.
      if (this.version > migrations.length) return true
      // No page is read twice, and filling a larger cache would only slow the check.
      this.sqlite.pragma('cache_size = 16')
      return this.sqlite.pragma('quick_check(1)', { simple: true }) === 'ok'
    } catch (error) {
      if (isCorruption(error)) return false
      throw error
    }
  }

  /** Throws Displaced if the next launch would not find what is written here. */
  checkInPlace(): void {
    plainly(() => this.#guard?.check())
  }

  /** All of the work is committed, or none. */
  write<Value>(work: () => Value): Value {
    return plainly(() => {
      if (this.sqlite.inTransaction) return this.sqlite.transaction(work)()
      if (this.#openOriginal) this.#become(this.#openOriginal())
      this.checkInPlace()
      const value = this.sqlite.transaction(work).immediate()
      this.checkInPlace()
      return value
    })
  }

  /** The work sees one moment, whatever another process commits meanwhile. */
  read<Value>(work: () => Value): Value {
    return plainly(() => this.sqlite.transaction(work).deferred())
  }

  /** Returns how many rows changed. */
  run(sql: string, ...values: unknown[]): number {
    const change = () => this.#prepared(sql).run(...values).changes
    return this.sqlite.inTransaction ? plainly(change) : this.write(change)
  }

  rows<Row>(sql: string, ...values: unknown[]): Row[] {
    return plainly(() => this.#prepared(sql).all(...values) as Row[])
  }

  /**
   * Moves what has been committed from the log into the file. Left alone, SQLite does so as part of the commit
   * that takes the log past 4 MB. Done before a large write, and apart from it, neither takes long.
   */
  emptyLog(): void {
    this.checkInPlace()
    try {
      plainly(() => this.sqlite.pragma('wal_checkpoint(PASSIVE)'))
    } finally {
      this.#guard?.accept()
    }
  }

  close(): void {
    this.sqlite.close()
  }

  #become(original: Connection): void {
    this.close()
    this.#statements.clear()
    this.#sqlite = original.#sqlite
    this.#guard = original.#guard
    this.#openOriginal = null
  }

  #prepared(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.sqlite.prepare(sql)
    this.#statements.set(sql, statement)
    return statement
  }
}

/** Opens a database for one piece of work. */
export function withConnection<Value>(source: string | Buffer, work: (db: Connection) => Value): Value {
  const db = new Connection(source)
  try {
    return work(db)
  } finally {
    db.close()
  }
}
