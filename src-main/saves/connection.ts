import Database from 'better-sqlite3'
import { Mistake } from '../engine/mistake.ts'
import { isCorruption, plainly } from './failures.ts'
import { migrations } from './migrations.ts'

/** One open SQLite file, with its prepared statements. Values reach SQL only as parameters. */
export class Connection {
  readonly sqlite: Database.Database
  readonly #statements = new Map<string, Database.Statement>()

  constructor(file: string) {
    this.sqlite = new Database(file)
  }

  /** Checks the version before anything is written, so that a newer file stays untouched. */
  upgrade(backUp: (version: number) => void, steps = migrations): void {
    const version = this.#version()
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
    if (version === steps.length) return
    if (version > 0) backUp(version)
    this.write(() => {
      // Read again under the lock: another process may have migrated in between.
      for (const step of steps.slice(this.#version())) this.sqlite.exec(step)
      this.sqlite.pragma(`user_version = ${steps.length}`)
    })
  }

  /** Reads every page, so it takes longer as the file grows. */
  isSound(): boolean {
    try {
      // A newer file is not ours to judge, and `upgrade` will refuse it.
      if (this.#version() > migrations.length) return true
      // No page is read twice, and filling a larger cache would only slow the check.
      this.sqlite.pragma('cache_size = 16')
      return this.sqlite.pragma('quick_check(1)', { simple: true }) === 'ok'
    } catch (error) {
      if (isCorruption(error)) return false
      throw error
    }
  }

  /** All of the work is committed, or none. */
  write<Value>(work: () => Value): Value {
    return plainly(() => this.sqlite.transaction(work).immediate())
  }

  /** The work sees one moment, whatever another process commits meanwhile. */
  read<Value>(work: () => Value): Value {
    return plainly(() => this.sqlite.transaction(work).deferred())
  }

  /** Returns how many rows changed. */
  run(sql: string, ...values: unknown[]): number {
    return plainly(() => this.#prepared(sql).run(...values).changes)
  }

  rows<Row>(sql: string, ...values: unknown[]): Row[] {
    return plainly(() => this.#prepared(sql).all(...values) as Row[])
  }

  close(): void {
    this.sqlite.close()
  }

  #prepared(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.sqlite.prepare(sql)
    this.#statements.set(sql, statement)
    return statement
  }

  #version(): number {
    return Number(this.sqlite.pragma('user_version', { simple: true }))
  }
}
