import type { ZodType } from 'zod'
import type { Connection } from './connection.ts'

/** Small values that outlast a launch. One that cannot be read counts as unset. */
export class Preferences {
  readonly #db: Connection

  constructor(db: Connection) {
    this.#db = db
  }

  get<Value>(key: string, schema: ZodType<Value>): Value | undefined {
    const sql = 'SELECT value FROM preferences WHERE key = ? AND json_valid(value)'
    const [row] = this.#db.rows<{ value: string }>(sql, key)
    return row && schema.safeParse(JSON.parse(row.value)).data
  }

  clear(key: string): void {
    this.#db.run('DELETE FROM preferences WHERE key = ?', key)
  }

  set(key: string, value: unknown): void {
    this.#db.run('INSERT OR REPLACE INTO preferences VALUES (?, ?)', key, JSON.stringify(value))
  }
}
