import { Mistake } from '../engine/mistake.ts'
import type { Connection } from './connection.ts'
import { compress, decompress } from './compression.ts'
import { campaign, type Campaign } from './records.ts'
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

  /** Latest first, counting a move in any of its games. */
  list(): { id: string; savedAt: number }[] {
    const lastMove = 'SELECT coalesce(max(saved_at), 0) FROM slots WHERE campaign = campaigns.id'
    return this.#db.rows(`SELECT id, max(saved_at, (${lastMove})) AS savedAt FROM campaigns
                          WHERE deleted_at IS NULL ORDER BY savedAt DESC, rowid DESC`)
  }

  has(id: string): boolean {
    return this.#db.rows('SELECT 1 FROM campaigns WHERE id = ? AND deleted_at IS NULL', id).length > 0
  }

  add(added: Campaign): string {
    const id = newId()
    this.#db.run('INSERT INTO campaigns VALUES (?, ?, ?, NULL)', id, compress(added), Date.now())
    return id
  }

  load(id: string): Campaign {
    const sql = 'SELECT data FROM campaigns WHERE id = ? AND deleted_at IS NULL'
    const [row] = this.#db.rows<{ data: Buffer }>(sql, id)
    if (!row) throw noSuchCampaign(id)
    return decompress(campaign, row.data, (stored) => this.#upgrader.campaign(stored))
  }

  put(id: string, changed: Campaign): void {
    this.#db.run(
      'UPDATE campaigns SET data = ?, saved_at = ? WHERE id = ?',
      compress(changed),
      Date.now(),
      id,
    )
  }

  /** Its games go and come back with it. */
  setDeleted(id: string, deleted: boolean): void {
    const time = deleted ? Date.now() : null
    this.#db.write(() => {
      const found = this.#db.run('UPDATE campaigns SET deleted_at = ? WHERE id = ?', time, id)
      if (!found) throw noSuchCampaign(id)
      this.#db.run('UPDATE slots SET deleted_at = ?, version = version + 1 WHERE campaign = ?', time, id)
    })
  }
}
