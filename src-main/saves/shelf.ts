import type { Connection } from './connection.ts'
import { fold, readSummary, type Summary } from './summary.ts'

export interface Listed extends Summary {
  id: string
  name: string
  game: string
  round: number
  finished: boolean
  savedAt: number
}

export interface ListQuery {
  finished?: boolean | undefined
  search?: string | undefined
  offset?: number | undefined
  limit?: number | undefined
}

interface Row extends Omit<Listed, 'finished' | keyof Summary> {
  finished: number
  summary: string
}

/** The list of saved games. Nothing here opens one. */
export class Shelf {
  readonly #db: Connection

  constructor(db: Connection) {
    this.#db = db
  }

  /** Latest first. */
  list({ finished, search = '', offset = 0, limit = -1 }: ListQuery = {}): Listed[] {
    const sql = `SELECT id, name, game, round, finished, summary, saved_at AS savedAt FROM slots
                 WHERE deleted_at IS NULL AND finished = coalesce(?, finished) AND instr(search, ?)
                 ORDER BY saved_at DESC, rowid DESC LIMIT ? OFFSET ?`
    const wanted = finished === undefined ? null : Number(finished)
    return this.#db
      .rows<Row>(sql, wanted, fold(search.trim()), limit, offset)
      .map(({ summary, ...row }) => ({ ...row, ...readSummary(summary), finished: row.finished === 1 }))
  }
}
