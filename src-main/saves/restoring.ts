import { createHash } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import type { BackupFile, BackupItem } from './backup-file.ts'
import { compress, decompress } from './compression.ts'
import { unlessDamaged } from './failures.ts'
import { playedFirst, playedLast } from './order.ts'
import type { Saves } from './saves.ts'

/** How a backup's game or campaign stands to what is stored. */
export type Likeness = 'missing' | 'deleted' | 'differs' | 'same'

/** Where an item belongs: copy 0 has the ids of the backup, and each later one is beside the one before. */
interface Home {
  copy: number
  likeness: Likeness
}

type Row = Record<string, unknown>
type Source = Pick<BackupFile, 'rows'>

/** The rows that make up a game, by table. */
const gameTables = { snapshots: 'data', rounds: 'round, first_id, data', steps: 'at, data' }
const slotColumns = 'name, game, round, finished, summary, search, saved_at, version, leg'

/** Brings games and campaigns from a backup into the saves. Nothing that is stored is ever overwritten. */
export class Restoring {
  readonly #saves: Saves
  readonly #backup: BackupFile
  readonly #renamed: (name: string) => string

  /** `renamed` names one that comes back beside its later self. */
  constructor(saves: Saves, backup: BackupFile, renamed: (name: string) => string) {
    this.#saves = saves
    this.#backup = backup
    this.#renamed = renamed
  }

  likeness(item: BackupItem): Likeness {
    return this.#homeOf(item).likeness
  }

  /**
   * One transaction. It goes to the top of the lists or to their end, and a campaign's game comes back
   * on its own, outside the campaign. Gives its id and how many games came back, or null if nothing did.
   */
  restore(item: BackupItem, place: 'top' | 'end'): { id: string; games: number } | null {
    const { db, gameList, campaigns } = this.#saves
    return db.write(() => {
      const { copy, likeness } = this.#homeOf(item)
      const id = idOf(item.id, copy)
      const isDeleted = item.deletedAt !== null
      if (likeness === 'same' || (isDeleted && likeness !== 'missing')) return null
      const lists = item.game === null ? campaigns : gameList
      if (likeness !== 'deleted') this.#copy(item, copy, place === 'top' ? playedLast : playedFirst)
      if (isDeleted || likeness === 'deleted') lists.setDeleted(id, isDeleted)
      return isDeleted ? null : { id, games: this.#gamesOf(item).length }
    })
  }

  /** Adds the settings that are not set here. An offer of recovery was for its own day. */
  restoreSettings(): void {
    const { db, preferences } = this.#saves
    const sql = "SELECT key, value FROM preferences WHERE key != 'recovery' AND json_valid(value)"
    db.write(() => {
      for (const { key, value } of this.#backup.rows<{ key: string; value: string }>(sql)) {
        if (preferences.get(key, z.unknown()) === undefined) preferences.set(key, JSON.parse(value))
      }
    })
  }

  #homeOf(item: BackupItem): Home {
    const { db } = this.#saves
    const games = this.#gamesOf(item)
    const table = item.game === null ? 'campaigns' : 'slots'
    for (let copy = 0; ; copy++) {
      const find = (from: string, id: string) =>
        db.rows<Row>(`SELECT * FROM ${from} WHERE id = ?`, idOf(id, copy))[0]
      const stored = find(table, item.id)
      if (!stored && !games.some((game) => find('slots', game)))
        return { copy, likeness: copy === 0 ? 'missing' : 'differs' }
      if (!stored || !this.#isSame(item, copy, stored)) continue
      if (stored.deleted_at === null) return { copy, likeness: 'same' }
      // A game cannot leave a deleted campaign.
      if (!stored.campaign) return { copy, likeness: 'deleted' }
    }
  }

  #isSame(item: BackupItem, copy: number, stored: Row): boolean {
    const { db, gameList } = this.#saves
    const games = this.#gamesOf(item)
    if (item.game === null) {
      const legs = gameList.legsOf(idOf(item.id, copy)).map(({ id }) => id)
      const wanted = [this.#campaignData(item, copy), games.map((game) => idOf(game, copy))]
      if (!isDeepStrictEqual([stored.data, legs], wanted)) return false
    }
    return games.every((game) =>
      Object.entries(gameTables).every(([table, columns]) => {
        const rowsIn = (source: Source, id: string) =>
          source.rows(`SELECT ${columns} FROM ${table} WHERE slot = ? ORDER BY 1`, id)
        return isDeepStrictEqual(rowsIn(this.#backup, game), rowsIn(db, idOf(game, copy)))
      }),
    )
  }

  #copy(item: BackupItem, copy: number, played: string): void {
    const { gameList } = this.#saves
    const campaign = item.game === null ? idOf(item.id, copy) : null
    if (campaign) {
      const row = { id: campaign, data: this.#campaignData(item, copy), saved_at: item.savedAt }
      this.#insert('campaigns', row, played)
    }
    const games = this.#gamesOf(item)
    // Either way, the latest game ends up highest in the list.
    for (const game of played === playedLast ? games : games.toReversed()) {
      const id = idOf(game, copy)
      const [row] = this.#backup.rows<Row>(`SELECT ${slotColumns} FROM slots WHERE id = ?`, game)
      this.#insert('slots', { ...row, id, campaign, ...(!campaign && { leg: null }) }, played)
      for (const [table, columns] of Object.entries(gameTables)) {
        for (const part of this.#backup.rows<Row>(`SELECT ${columns} FROM ${table} WHERE slot = ?`, game))
          this.#insert(table, { ...part, slot: id })
      }
      const listed = gameList.find(id)
      gameList.put(id, { ...listed, name: copy > 0 ? this.#renamed(listed.name) : listed.name })
    }
  }

  #insert(table: string, row: Row, played?: string): void {
    const columns = [...Object.keys(row), ...(played ? ['played'] : [])]
    const values = [...Object.keys(row).map(() => '?'), ...(played ? [played] : [])]
    const sql = `INSERT INTO ${table} (${columns.join()}) VALUES (${values.join()})`
    this.#saves.db.run(sql, ...Object.values(row))
  }

  #gamesOf({ id, game }: BackupItem): string[] {
    if (game !== null) return [id]
    const sql = 'SELECT id FROM slots WHERE campaign = ? ORDER BY leg'
    return this.#backup.rows<{ id: string }>(sql, id).map((leg) => leg.id)
  }

  /** A damaged one comes back as it is, so that its games have their place. */
  #campaignData({ id }: BackupItem, copy: number): Buffer | undefined {
    const data = this.#backup.rows<{ data: Buffer }>('SELECT data FROM campaigns WHERE id = ?', id)[0]?.data
    if (!data || copy === 0) return data
    const stored = unlessDamaged(() => decompress(z.looseObject({ name: z.string() }), data, (json) => json))
    return stored ? compress({ ...stored, name: this.#renamed(stored.name) }) : data
  }
}

/** A copy's id follows from the original's, so a second restore finds what the first brought back. */
function idOf(original: string, copy: number): string {
  return copy === 0 ? original : createHash('sha256').update(`${original}/${copy}`).digest('hex').slice(0, 12)
}
