import { isDeepStrictEqual } from 'node:util'
import { Mistake } from '../engine/mistake.ts'
import type { Connection } from './connection.ts'
import type { History } from './history.ts'
import { keepAside } from './kept-aside.ts'
import { setDeleted, type Paging } from './order.ts'
import { wordsOf } from './search.ts'
import { noSuchGame } from './slots.ts'
import { isSealed, listingOf, listingValues, readSummary, setListing } from './summary.ts'
import type { Listing, Summary } from './summary.ts'

export interface Listed extends Listing {
  id: string
  savedAt: number
  campaign: string | null
}

export interface ListQuery extends Paging {
  finished?: boolean | undefined
  search?: string | undefined
}

interface Row extends Omit<Listed, 'finished' | keyof Summary> {
  finished: number
  summary: string
  sealed: number
}

const columns = `id, name, game, round, finished, summary, saved_at AS savedAt, campaign, ${isSealed} AS sealed`
const unknown: Summary = { seats: [], standings: [], winners: [], places: [] }

/** A word is in the game's own text, or in its campaign's name. */
const holdsWord = `(instr(search, ?) OR campaign IN (SELECT id FROM campaigns WHERE instr(fold(name_in(data)), ?)))`

/** The list of saved games. A damaged game is listed too, and can be renamed or deleted. */
export class GameList {
  readonly #db: Connection
  readonly #history: History

  constructor(db: Connection, history: History) {
    this.#db = db
    this.#history = history
  }

  /** The one played last comes first. */
  list({ finished, search = '', offset = 0, limit = -1 }: ListQuery = {}): Listed[] {
    const wanted = finished === undefined ? null : Number(finished)
    const words = wordsOf(search)
    const tests = ['deleted_at IS NULL', 'finished = coalesce(?, finished)', ...words.map(() => holdsWord)]
    const filter = `${tests.join(' AND ')} ORDER BY played DESC, rowid DESC LIMIT ? OFFSET ?`
    return this.#select(filter, wanted, ...words.flatMap((word) => [word, word]), limit, offset)
  }

  /** A campaign's games so far, in order. */
  legsOf(campaign: string): Listed[] {
    return this.#select('campaign = ? ORDER BY leg', campaign)
  }

  /** The saves of one kind of game, deleted or not. */
  everyIdOf(game: string): string[] {
    return this.#db.rows<{ id: string }>('SELECT id FROM slots WHERE game = ?', game).map(({ id }) => id)
  }

  find(id: string): Listed {
    const [slot] = this.#select('id = ?', id)
    if (!slot) throw noSuchGame(id)
    return slot
  }

  /** Those of deleted games too, which may come back. */
  namesStarting(start: string): Set<string> {
    const found = this.#db.rows<{ name: string }>('SELECT name FROM slots WHERE instr(name, ?) = 1', start)
    return new Set(found.map(({ name }) => name))
  }

  rename(id: string, name: string): void {
    this.#db.write(() => {
      keepAside(this.#db, 'slots', id, `NOT ${isSealed}`)
      this.put(id, { ...this.find(id), name })
    })
  }

  /** A deleted game only leaves the list, so that it can be brought back. */
  setDeleted(id: string, deleted: boolean): void {
    this.#db.write(() => {
      if (this.find(id).campaign)
        throw new Mistake('This game is part of a campaign. Delete the campaign instead.')
      const sql = `UPDATE slots SET ${setDeleted}, version = version + 1 WHERE id = ?`
      this.#db.run(sql, deleted ? Date.now() : null, id)
    })
  }

  /** The ids of the games whose rows fail their checksums. */
  unsealed(): string[] {
    return this.#db.rows<{ id: string }>(`SELECT id FROM slots WHERE NOT ${isSealed}`).map(({ id }) => id)
  }

  /** Whether a game's row fails its checksum, or says other than its snapshot does. */
  isWrong(id: string): boolean {
    const listed = this.find(id)
    const snapshot = this.#history.latest(id)
    const listing = snapshot ? listingOf(listed.name, snapshot) : listed
    // An older row names no concession, and is sound all the same.
    if (!listed.conceded) delete listing.conceded
    const values = listingValues(listing)
    const [stored] = this.#db.rows<object>(
      'SELECT name, game, round, finished, summary, search, seal FROM slots WHERE id = ?',
      id,
    )
    return !isDeepStrictEqual(Object.values(stored ?? {}), values)
  }

  /** Works a game's row out again from its snapshot, if that can be read. */
  mend(id: string): void {
    this.#db.write(() => {
      const snapshot = this.#history.latest(id)
      if (!snapshot) return
      keepAside(this.#db, 'slots', id)
      this.put(id, listingOf(this.find(id).name, snapshot))
    })
  }

  put(id: string, listing: Listing): void {
    const sql = `UPDATE slots SET ${setListing}, version = version + 1 WHERE id = ?`
    this.#db.run(sql, ...listingValues(listing), id)
  }

  /** No snapshot is unpacked, but for a row that is damaged. */
  #select(filter: string, ...values: unknown[]): Listed[] {
    return this.#db
      .rows<Row>(`SELECT ${columns} FROM slots WHERE ${filter}`, ...values)
      .map(({ summary: json, sealed, ...row }) => {
        const summary = readSummary(json)
        const snapshot = sealed && summary ? null : this.#history.latest(row.id)
        if (snapshot) return { ...row, ...listingOf(row.name, snapshot) }
        return { ...row, ...(summary ?? unknown), finished: row.finished === 1 }
      })
  }
}
