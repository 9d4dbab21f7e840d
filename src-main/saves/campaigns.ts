import { Mistake } from '../engine/mistake.ts'
import type { Connection } from './connection.ts'
import { compress, decompress } from './compression.ts'
import { keepAside } from './kept-aside.ts'
import { playedLast, setDeleted, type Paging } from './order.ts'
import { campaign, type Campaign } from './campaign-record.ts'
import { newId } from './slots.ts'
import type { Upgrader } from './upgrades.ts'

const noSuchCampaign = (id: string) => new Mistake(`There is no campaign "${id}".`)

/** Stored campaigns. To change one, load and put it inside one `write`, so that no other process comes between. */
export class Campaigns {
  readonly #db: Connection
  readonly #upgrader: Upgrader

  constructor(db: Connection, upgrader: Upgrader) {
    this.#db = db
    this.#upgrader = upgrader
  }

  /** The one played last comes first, counting a move in any of its games. */
  list({ offset = 0, limit = -1 }: Paging = {}): { id: string; savedAt: number }[] {
    // Beside max(), SQLite takes the other columns from the row that has it.
    const sql = `SELECT id, savedAt FROM (
                   SELECT id, saved_at AS savedAt, max(played) AS latest, added FROM (
                     SELECT id, saved_at, played, rowid AS added FROM campaigns WHERE deleted_at IS NULL
                     UNION ALL SELECT campaigns.id, slots.saved_at, slots.played, campaigns.rowid
                     FROM campaigns JOIN slots ON campaign = campaigns.id WHERE campaigns.deleted_at IS NULL
                   ) GROUP BY id
                 ) ORDER BY latest DESC, added DESC LIMIT ? OFFSET ?`
    return this.#db.rows(sql, limit, offset)
  }

  has(id: string): boolean {
    return this.#db.rows('SELECT 1 FROM campaigns WHERE id = ? AND deleted_at IS NULL', id).length > 0
  }

  add(added: Campaign): string {
    const id = newId()
    const sql = `INSERT INTO campaigns (id, data, saved_at, played) VALUES (?, ?, ?, ${playedLast})`
    this.#db.run(sql, id, compress(added), Date.now())
    return id
  }

  load(id: string): Campaign {
    const sql = 'SELECT data FROM campaigns WHERE id = ? AND deleted_at IS NULL'
    const [row] = this.#db.rows<{ data: Buffer }>(sql, id)
    if (!row) throw noSuchCampaign(id)
    return this.unpack(row.data)
  }

  unpack(data: Buffer): Campaign {
    return decompress(campaign, data, (stored) => this.#upgrader.campaign(stored), 'campaign')
  }

  put(id: string, changed: Campaign): void {
    const sql = `UPDATE campaigns SET data = ?, saved_at = ?, played = ${playedLast} WHERE id = ?`
    this.#db.run(sql, compress(changed), Date.now(), id)
  }

  /** Replaces a damaged one, which is kept aside. */
  mend(id: string, mended: Campaign): void {
    this.#db.write(() => {
      keepAside(this.#db, 'campaigns', id)
      this.put(id, mended)
    })
  }

  /** Its games go and come back with it. */
  setDeleted(id: string, deleted: boolean): void {
    const time = deleted ? Date.now() : null
    this.#db.write(() => {
      const found = this.#db.run(`UPDATE campaigns SET ${setDeleted} WHERE id = ?`, time, id)
      if (!found) throw noSuchCampaign(id)
      this.#db.run(`UPDATE slots SET ${setDeleted}, version = version + 1 WHERE campaign = ?`, time, id)
    })
  }
}
