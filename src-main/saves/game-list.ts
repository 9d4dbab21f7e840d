import { Mistake } from '../engine/mistake.ts'
import type { Connection } from './connection.ts'
import { noSuchGame } from './slots.ts'
import { fold, readSummary, searchText, type Summary } from './summary.ts'

export interface Listed extends Summary {
  id: string
  name: string
  game: string
  round: number
  finished: boolean
  savedAt: number
  campaign: string | null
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

const columns = 'id, name, game, round, finished, summary, saved_at AS savedAt, campaign'

/** The list of saved games. Nothing here opens one, so a damaged game can still be renamed or deleted. */
export class GameList {
  readonly #db: Connection

  constructor(db: Connection) {
    this.#db = db
  }

  /** Latest first. */
  list({ finished, search = '', offset = 0, limit = -1 }: ListQuery = {}): Listed[] {
    const wanted = finished === undefined ? null : Number(finished)
    const filter = `deleted_at IS NULL AND finished = coalesce(?, finished) AND instr(search, ?)
                    ORDER BY saved_at DESC, rowid DESC LIMIT ? OFFSET ?`
    return this.#select(filter, wanted, fold(search.trim()), limit, offset)
  }

  /** A campaign's games so far, in order. */
  legsOf(campaign: string): Listed[] {
    return this.#select('campaign = ? ORDER BY leg', campaign)
  }

  rename(id: string, name: string): void {
    this.#db.write(() => {
      const slot = this.#find(id)
      const sql = 'UPDATE slots SET name = ?, search = ?, version = version + 1 WHERE id = ?'
      this.#db.run(sql, name, searchText(name, slot.game, slot), id)
    })
  }

  /** A deleted game only leaves the list, so that it can be brought back. */
  setDeleted(id: string, deleted: boolean): void {
    this.#db.write(() => {
      if (this.#find(id).campaign)
        throw new Mistake('This game is part of a campaign. Delete the campaign instead.')
      const sql = 'UPDATE slots SET deleted_at = ?, version = version + 1 WHERE id = ?'
      this.#db.run(sql, deleted ? Date.now() : null, id)
    })
  }

  /** Returns the ids of the games and campaigns that are gone. */
  purgeDeletedBefore(time: number): string[] {
    const purge = (table: string) =>
      this.#db.rows<{ id: string }>(`DELETE FROM ${table} WHERE deleted_at < ? RETURNING id`, time)
    return this.#db.write(() => ['slots', 'campaigns'].flatMap(purge).map(({ id }) => id))
  }

  #find(id: string): Listed {
    const [slot] = this.#select('id = ?', id)
    if (!slot) throw noSuchGame(id)
    return slot
  }

  #select(filter: string, ...values: unknown[]): Listed[] {
    return this.#db
      .rows<Row>(`SELECT ${columns} FROM slots WHERE ${filter}`, ...values)
      .map(({ summary, ...row }) => ({ ...row, ...readSummary(summary), finished: row.finished === 1 }))
  }
}
