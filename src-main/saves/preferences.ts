import type { ZodType } from 'zod'
import type { Connection } from './connection.ts'
import { keepAside } from './kept-aside.ts'
import { checksum } from './sql-functions.ts'

const isSound = '(seal = checksum(key, value) AND json_valid(value))'

/** Small values that outlast a launch. One that cannot be read counts as unset. */
export class Preferences {
  readonly #db: Connection

  constructor(db: Connection) {
    this.#db = db
  }

  get<Value>(key: string, schema: ZodType<Value>): Value | undefined {
    const sql = `SELECT value FROM preferences WHERE key = ? AND ${isSound}`
    const [row] = this.#db.rows<{ value: string }>(sql, key)
    return row && schema.safeParse(JSON.parse(row.value)).data
  }

  clear(key: string): void {
    this.#db.write(() => {
      keepAside(this.#db, 'preferences', key, `NOT ${isSound}`)
      this.#db.run('DELETE FROM preferences WHERE key = ?', key)
    })
  }

  set(key: string, value: unknown): void {
    const json = JSON.stringify(value)
    this.#db.write(() => {
      this.clear(key)
      this.#db.run(
        'INSERT INTO preferences (key, value, seal) VALUES (?, ?, ?)',
        key,
        json,
        checksum(key, json),
      )
    })
  }

  /** The keys of those that cannot be read. */
  damaged(): string[] {
    const sql = `SELECT key FROM preferences WHERE NOT ${isSound}`
    return this.#db.rows<{ key: string }>(sql).map(({ key }) => key)
  }
}
