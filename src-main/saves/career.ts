import { isDeepStrictEqual } from 'node:util'
import { careerEntry, medalRank, merged, type CareerEntry } from './career-entry.ts'
import { compress, decompress } from './compression.ts'
import type { Connection } from './connection.ts'
import { unlessDamaged } from './failures.ts'
import { keepAside } from './kept-aside.ts'
import { isOwnPlay } from './marks.ts'
import type { Paging } from './order.ts'
import type { Medal, Trial } from './records.ts'

/** The best that has been done at a scenario or a challenge: by medal, and then by score. */
export interface Best {
  id: string
  title: string
  game: string
  /** Who did it. */
  name: string
  medal: Medal | null
  score: number
  /** Over the best rival. */
  margin: number
  /** How many times it has been finished by a person's own play. */
  tries: number
}

/** Null for one that is damaged. */
export function readEntry(data: Buffer): CareerEntry | null {
  return unlessDamaged(() => decompress(careerEntry, data, (stored) => stored))
}

/** One entry for each finished game. Nothing here is ever deleted. */
export class Career {
  readonly #db: Connection

  constructor(db: Connection) {
    this.#db = db
  }

  find(id: string): CareerEntry | null {
    return this.#select('id = ?', id)[0] ?? null
  }

  /** Says whether it was new. `played` is its place in the order of play, and a damaged row gives way to it. */
  add(entry: CareerEntry, played: number): boolean {
    return this.#db.write(() => {
      const kept = this.find(entry.id)
      const whole = kept ? merged(kept, entry) : entry
      if (isDeepStrictEqual(whole, kept)) return false
      if (!kept) keepAside(this.#db, 'career', entry.id)
      const sql = `INSERT INTO career (id, played, trial, data) VALUES (?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET trial = excluded.trial, data = excluded.data`
      this.#db.run(sql, entry.id, played, whole.trial ? keyOf(whole.trial) : null, compress(whole))
      return !kept
    })
  }

  /** Null until a person has finished it by their own play. */
  best(kind: Trial['kind'], id: string): Best | null {
    return bestOf(this.#select('trial = ?', keyOf({ kind, id })))
  }

  /** The ids of the scenarios or challenges that have been finished, the one played last first. */
  tried(kind: Trial['kind'], { offset = 0, limit = -1 }: Paging = {}): string[] {
    const sql = `SELECT substr(trial, length(?) + 2) AS id FROM career WHERE trial GLOB ?
                 GROUP BY trial ORDER BY max(played) DESC LIMIT ? OFFSET ?`
    return this.#db.rows<{ id: string }>(sql, kind, `${kind}/*`, limit, offset).map(({ id }) => id)
  }

  #select(filter: string, ...values: unknown[]): CareerEntry[] {
    const sql = `SELECT data FROM career WHERE ${filter} ORDER BY played, rowid`
    return this.#db.rows<{ data: Buffer }>(sql, ...values).flatMap(({ data }) => readEntry(data) ?? [])
  }
}

function keyOf({ kind, id }: Pick<Trial, 'kind' | 'id'>): string {
  return `${kind}/${id}`
}

function bestOf(entries: readonly CareerEntry[]): Best | null {
  const results = entries.flatMap(({ game, seats, marks, trial }) => {
    const seat = seats.findIndex(({ bot }) => !bot)
    const own = seats[seat]
    if (!trial || !own || !isOwnPlay(marks, seat)) return []
    const margin = own.score - Math.max(...seats.filter((other) => other !== own).map(({ score }) => score))
    const { id, title, medal } = trial
    return { id, title, medal, game, name: own.name, score: own.score, margin }
  })
  const [best] = results.toSorted((a, b) => medalRank(b.medal) - medalRank(a.medal) || b.score - a.score)
  return best ? { ...best, tries: results.length } : null
}
