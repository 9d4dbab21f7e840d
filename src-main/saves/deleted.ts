import { z } from 'zod'
import { dayOf } from './calendar.ts'
import type { Connection } from './connection.ts'
import type { Guests } from './guests.ts'
import type { Paging } from './order.ts'
import type { Preferences } from './preferences.ts'

export interface DeletedItem {
  id: string
  /** Null for a damaged campaign. */
  name: string | null
  /** Null for a campaign. */
  game: string | null
  deletedAt: number
}

/** Thirty whole days, the part of a day before them, and one to spare for a wrong date. */
const daysKept = 32

const tables = ['slots', 'campaigns']

/** Games and campaigns that have been deleted, and can still be brought back. */
export class Deleted {
  readonly #db: Connection
  readonly #preferences: Preferences
  readonly #guests: Guests

  constructor(db: Connection, preferences: Preferences, guests: Guests) {
    this.#db = db
    this.#preferences = preferences
    this.#guests = guests
  }

  /** Latest first. A campaign stands for its games. */
  list({ offset = 0, limit = -1 }: Paging = {}): DeletedItem[] {
    const sql = `SELECT id, name, game, deletedAt FROM (
                   SELECT id, name, game, deleted_at AS deletedAt, deletion FROM slots WHERE campaign IS NULL
                   UNION ALL SELECT id, name_in(data), NULL, deleted_at, deletion FROM campaigns
                 ) WHERE deletedAt IS NOT NULL ORDER BY deletion DESC LIMIT ? OFFSET ?`
    return this.#db.rows(sql, limit, offset)
  }

  /** A later date than the last one seen counts as one day, however much later it is. */
  countDay(now: number): void {
    const today = dayOf(now)
    const lastSeen = () => this.#preferences.get('calendar/day', z.number())
    if (lastSeen() === today) return
    this.#db.write(() => {
      for (const table of today > (lastSeen() ?? today) ? tables : []) {
        this.#db.run(`UPDATE ${table} SET days_deleted = days_deleted + 1 WHERE deleted_at IS NOT NULL`)
      }
      this.#preferences.set('calendar/day', today)
    })
  }

  /** Erases one whose time is up, with the names of its guests. Returns whether there was one. */
  eraseOne(): boolean {
    const isDue = `deleted_at IS NOT NULL AND days_deleted >= ${daysKept}`
    for (const table of tables) {
      const [due] = this.#db.rows<{ id: string }>(`SELECT id FROM ${table} WHERE ${isDue} LIMIT 1`)
      if (!due) continue
      this.#db.write(() => {
        // Another process may have brought it back.
        if (!this.#db.run(`DELETE FROM ${table} WHERE id = ? AND ${isDue}`, due.id)) return
        this.#db.run('DELETE FROM kept_aside WHERE owner = ?', due.id)
        this.#guests.forgetClaims(due.id)
      })
      return true
    }
    return false
  }
}
