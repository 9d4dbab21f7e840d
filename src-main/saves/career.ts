import { isDeepStrictEqual } from 'node:util'
import { careerEntry, merged, type CareerEntry } from './career-entry.ts'
import { compress, decompress } from './compression.ts'
import type { Connection } from './connection.ts'
import { unlessDamaged } from './failures.ts'
import { keepAside } from './kept-aside.ts'
import { playedFirst, type Paging } from './order.ts'
import type { Trial } from './records.ts'

export interface CareerRow {
  id: string
  trial: string | null
  data: Buffer
}

/** Null for one that is damaged. */
export function entryIn({ id, trial, data }: CareerRow): CareerEntry | null {
  const entry = unlessDamaged(() => decompress(careerEntry, data, (stored) => stored))
  return entry?.id === id && keyOf(entry.trial) === trial ? entry : null
}

/** One entry for each finished game. Nothing that can be read is ever deleted. */
export class Career {
  readonly #db: Connection

  constructor(db: Connection) {
    this.#db = db
  }

  find(id: string): CareerEntry | null {
    return this.#select('id = ?', id)[0] ?? null
  }

  /** All of them, still packed, the one played last first. */
  rows(): CareerRow[] {
    return this.#db.rows('SELECT id, trial, data FROM career ORDER BY played DESC, rowid DESC')
  }

  /** `played` is its place in the order of play, if it is new. */
  add(entry: CareerEntry, played: number): void {
    this.#db.write(() => {
      const row = this.rowFor(entry)
      if (row) this.#put(row, played)
    })
  }

  /** What must be written to take an entry in, or null if it adds nothing. */
  rowFor(entry: CareerEntry): (CareerRow & { isNew: boolean }) | null {
    const kept = this.find(entry.id)
    const whole = kept ? merged(kept, entry) : entry
    if (isDeepStrictEqual(whole, kept)) return null
    return { id: whole.id, trial: keyOf(whole.trial), data: compress(whole), isNew: !kept }
  }

  /** Takes rows from elsewhere, the latest first. New ones count as played before all that is here. */
  addEarlier(rows: readonly CareerRow[]): void {
    this.#db.write(() => {
      const first = this.#db.rows<{ first: number }>(`SELECT ${playedFirst} AS first`)[0]?.first ?? 0
      const stored = new Set(this.#db.rows<{ id: string }>('SELECT id FROM career').map(({ id }) => id))
      rows.forEach((row, index) => this.#put(row, first - index, stored.has(row.id)))
    })
  }

  /** For a person's seat in a stored game. The first figure stands. */
  noteCost(slot: string, seat: number, cost: number): void {
    this.#db.write(() => {
      const [entry] = this.#select('id = (SELECT entry FROM slots WHERE id = ?)', slot)
      const player = entry?.seats[seat]
      if (player && !player.bot) this.add({ ...entry, seats: entry.seats.with(seat, { ...player, cost }) }, 0)
    })
  }

  /** For a damaged row that nothing can replace. */
  setAside(id: string): void {
    this.#db.write(() => {
      keepAside(this.#db, 'career', id)
      this.#db.run('DELETE FROM career WHERE id = ?', id)
    })
  }

  /** The finished games that are stored, deleted or not, and have yet to be entered. */
  unentered(): string[] {
    const sql = `SELECT id FROM slots WHERE finished
                 AND (entry IS NULL OR entry != '' AND entry NOT IN (SELECT id FROM career))`
    return this.#db.rows<{ id: string }>(sql).map(({ id }) => id)
  }

  /** The saves of an entry's game. One that is deleted comes last. */
  savesOf(id: string): { id: string; name: string; deletedAt: number | null }[] {
    const sql = `SELECT id, name, deleted_at AS deletedAt FROM slots WHERE entry = ? AND finished
                 ORDER BY deleted_at IS NOT NULL, played`
    return this.#db.rows(sql, id)
  }

  /** Everyone's finished tries at a scenario or a challenge. */
  tries(kind: Trial['kind'], id: string): CareerEntry[] {
    return this.#select('trial = ?', keyOf({ kind, id }))
  }

  /** The ids of the scenarios or challenges that have been finished, the one played last first. */
  tried(kind: Trial['kind'], { offset = 0, limit = -1 }: Paging = {}): string[] {
    const sql = `SELECT substr(trial, length(?) + 2) AS id FROM career WHERE trial GLOB ?
                 GROUP BY trial ORDER BY max(played) DESC LIMIT ? OFFSET ?`
    return this.#db.rows<{ id: string }>(sql, kind, `${kind}/*`, limit, offset).map(({ id }) => id)
  }

  #put({ id, trial, data }: CareerRow, played: number, mayExist = true): void {
    if (mayExist && !this.find(id)) keepAside(this.#db, 'career', id)
    const sql = `INSERT INTO career (id, played, trial, data) VALUES (?, ?, ?, ?)
                 ON CONFLICT DO UPDATE SET trial = excluded.trial, data = excluded.data`
    this.#db.run(sql, id, played, trial, data)
  }

  #select(filter: string, ...values: unknown[]): CareerEntry[] {
    const sql = `SELECT id, trial, data FROM career WHERE ${filter} ORDER BY played, rowid`
    return this.#db.rows<CareerRow>(sql, ...values).flatMap((row) => entryIn(row) ?? [])
  }
}

function keyOf(trial: Pick<Trial, 'kind' | 'id'> | undefined): string | null {
  return trial ? `${trial.kind}/${trial.id}` : null
}
