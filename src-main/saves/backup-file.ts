import { Mistake } from '../engine/mistake.ts'
import type { Backup } from './backups.ts'
import { aliases, aliasesKey, type Aliases } from './career-names.ts'
import type { CareerRow } from './career.ts'
import { Connection } from './connection.ts'
import { isCorruption } from './failures.ts'
import { migrations } from './migrations.ts'
import { fold, wordsOf } from './search.ts'

/** A game or a campaign in a backup. */
export interface BackupItem {
  id: string
  /** Null for a damaged campaign. */
  name: string | null
  /** These three are null for a campaign. */
  game: string | null
  round: number | null
  finished: number | null
  /** The campaign that a game is part of. */
  campaign: string | null
  savedAt: number
  deletedAt: number | null
}

export class DamagedBackup extends Mistake {
  constructor(options?: ErrorOptions) {
    super('This backup is damaged. Try another.', options)
  }
}

/** A backup, open for reading. It is never upgraded: only columns that every version has are copied from it. */
export class BackupFile {
  readonly #db: Connection
  readonly #order: string

  constructor({ file }: Backup) {
    // Opened as read-only, a backup in WAL mode would be left with two more files beside it.
    this.#db = new Connection(file, { fileMustExist: true })
    try {
      this.#db.sqlite.pragma('query_only = ON')
      const { version } = this.#db
      if (version === 0) throw new DamagedBackup()
      if (version > migrations.length)
        throw new Mistake('This backup is from a newer Worldstage. Update the app to open it.')
      // Until version 3, only the clock told what was played last.
      this.#order = version < 3 ? 'saved_at' : 'played'
    } catch (cause) {
      this.close()
      throw isCorruption(cause) ? new DamagedBackup({ cause }) : cause
    }
  }

  /** The one played last comes first, and a campaign just before its latest game. */
  items(search = ''): BackupItem[] {
    const order = this.#order
    const ofLegs = (column: string) =>
      `max(${column}, (SELECT max(${column}) FROM slots WHERE campaign = campaigns.id))`
    const all = this.rows<BackupItem & { search: string | null }>(`
      SELECT id, name_in(data) AS name, NULL AS game, NULL AS round, NULL AS finished, NULL AS campaign,
        NULL AS search, saved_at AS savedAt, deleted_at AS deletedAt, rowid AS added,
        coalesce(${ofLegs(order)}, ${order}) AS latest, 0 AS isGame FROM campaigns
      UNION ALL SELECT id, name, game, round, finished, campaign, search, saved_at, deleted_at, rowid, ${order}, 1
      FROM slots ORDER BY latest DESC, isGame, added DESC`)
    const words = wordsOf(search)
    if (words.length === 0) return all
    return all.filter((item) => {
      const text = fold(item.search ?? item.name ?? '')
      return words.every((word) => text.includes(word))
    })
  }

  /** The one played last comes first. A backup from before version 4 has none. */
  careerRows(): CareerRow[] {
    if (this.#db.version < 4) return []
    return this.rows('SELECT id, trial, data FROM career ORDER BY played DESC, rowid DESC')
  }

  careerNames(): Aliases {
    const sql = 'SELECT value FROM preferences WHERE key = ? AND json_valid(value)'
    const [row] = this.rows<{ value: string }>(sql, aliasesKey)
    return (row && aliases.safeParse(JSON.parse(row.value)).data) ?? []
  }

  rows<Row>(sql: string, ...values: unknown[]): Row[] {
    try {
      return this.#db.rows(sql, ...values)
    } catch (error) {
      throw error instanceof Mistake && isCorruption(error.cause)
        ? new DamagedBackup({ cause: error })
        : error
    }
  }

  close(): void {
    this.#db.close()
  }
}
