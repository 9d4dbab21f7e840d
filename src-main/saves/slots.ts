import { randomBytes } from 'node:crypto'
import { range } from '../engine/lists.ts'
import { Mistake } from '../engine/mistake.ts'
import { mapInTurns, type Pause } from '../engine/pause.ts'
import { entryOf } from './career-entry.ts'
import type { Career } from './career.ts'
import type { Connection } from './connection.ts'
import { Overtaken } from './failures.ts'
import type { History } from './history.ts'
import { compress } from './compression.ts'
import { keepAside } from './kept-aside.ts'
import { marksOf, type Marks } from './marks.ts'
import { playedLast } from './order.ts'
import { packGame, type PackedGame } from './packed-game.ts'
import type { Change, GameRecord, Snapshot } from './records.ts'
import { listingOf, listingValues, setListing } from './summary.ts'

/** A saved game as it was last read or written. */
export interface Slot {
  id: string
  name: string
  /** Counts writes, so that a process cannot overwrite what it has not seen. */
  version: number
  snapshot: Snapshot
  place: Place | null
}

/** Where a game stands in a campaign. Legs count from 0. */
export interface Place {
  campaign: string
  leg: number
}

interface Row {
  name: string
  version: number
  campaign: string | null
  leg: number
}

export function newId(): string {
  return randomBytes(6).toString('hex')
}

export function noSuchGame(id: string): Mistake {
  return new Mistake(`There is no saved game "${id}". It may have been deleted.`)
}

/** Reads and writes the games themselves. Each write is one transaction. */
export class Slots {
  readonly #db: Connection
  readonly #history: History
  readonly #career: Career

  constructor(db: Connection, history: History, career: Career) {
    this.#db = db
    this.#history = history
    this.#career = career
  }

  /** Always makes a new slot, so nothing is ever overwritten. */
  add(record: GameRecord, place: Place | null = null): Slot {
    return this.addPacked(packGame(record), place)
  }

  addPacked(game: PackedGame, place: Place | null = null): Slot {
    const { name, snapshot } = game
    const id = newId()
    return this.#db.write(() => {
      const sql = `INSERT INTO slots (id, name, game, round, finished, summary, search, saved_at, version, campaign, leg)
                   VALUES (?, '', '', 0, 0, '', '', 0, 0, ?, ?)`
      this.#db.run(sql, id, place?.campaign ?? null, place?.leg ?? null)
      this.#putHistory(id, game)
      const saved = this.#play({ id, name, version: 0, place }, snapshot)
      this.#enter(saved, game.marks)
      return saved
    })
  }

  load(id: string): Slot {
    return this.#db.read(() => ({ ...this.label(id), snapshot: this.#history.snapshot(id) }))
  }

  /** What is known of a slot even when its snapshot is damaged. */
  label(id: string): Omit<Slot, 'snapshot'> {
    const sql = 'SELECT name, version, campaign, leg FROM slots WHERE id = ? AND deleted_at IS NULL'
    const [row] = this.#db.rows<Row>(sql, id)
    if (!row) throw noSuchGame(id)
    const { campaign, leg, ...rest } = row
    return { id, ...rest, place: campaign === null ? null : { campaign, leg } }
  }

  /** By the clock of the day. */
  savedAt(id: string): number {
    const [row] = this.#db.rows<{ savedAt: number }>('SELECT saved_at AS savedAt FROM slots WHERE id = ?', id)
    if (!row) throw noSuchGame(id)
    return row.savedAt
  }

  /** History that cannot be read is marked as lost. */
  record(id: string): GameRecord {
    const { rounds, ...rest } = this.#unopened(id)
    return { ...rest, rounds: rounds.map((open) => open()) }
  }

  /** The game as it stands at this call, whatever is played during the pauses. */
  async recordInTurns(id: string, pause: Pause): Promise<GameRecord> {
    const { rounds, ...rest } = this.#unopened(id)
    return { ...rest, rounds: await mapInTurns(rounds, pause, (open) => open()) }
  }

  /** Stores the changes that lead to a snapshot. There are none when only seats or orders changed. */
  advance(slot: Slot, changes: readonly Change[], latest: Snapshot): Slot {
    return this.#db.write(() => {
      const saved = this.#play(slot, latest)
      let { round } = slot.snapshot
      for (const { step, snapshot } of changes) {
        this.#history.addStep(slot.id, step)
        const opensRound = snapshot.round !== round
        if (opensRound || snapshot.outcome) this.#history.closeRound(slot.id, round, snapshot)
        if (opensRound) this.#history.putRound(slot.id, { checkpoint: snapshot, steps: [] })
        round = snapshot.round
      }
      this.#enter(saved)
      return saved
    })
  }

  /** Goes back to an earlier snapshot of the open round. */
  rewind(slot: Slot, earlier: Snapshot): Slot {
    return this.#db.write(() => {
      const saved = this.#play(slot, earlier)
      this.#history.dropStepsFrom(slot.id, earlier.logged)
      return saved
    })
  }

  /** Puts a mended game in the place of a damaged one, all of whose rows are kept aside. */
  replace(slot: Omit<Slot, 'snapshot'>, mended: PackedGame): void {
    this.#db.write(() => {
      keepAside(this.#db, 'slots', slot.id)
      for (const table of ['snapshots', 'rounds', 'steps'] as const) {
        keepAside(this.#db, table, slot.id)
        this.#db.run(`DELETE FROM ${table} WHERE slot = ?`, slot.id)
      }
      this.#putHistory(slot.id, mended)
      this.#enter(this.#put(slot, mended.snapshot), mended.marks)
    })
  }

  /** Puts a finished game in the career, deleted or not, if its snapshot can be read. */
  enterStored(id: string): void {
    const snapshot = this.#history.latest(id)
    if (snapshot) this.#db.write(() => this.#enter({ id, snapshot }))
  }

  /** For a snapshot that was rebuilt: higher than any revision that the lost one can have had. */
  unusedRevision(id: string, rebuilt: Snapshot): number {
    // Rows from before version 3 name none. There, each write may have been an Undo, which uses up two.
    const sql = 'SELECT max(revision, ? + 2 * version) + 1 AS unused FROM slots WHERE id = ?'
    const [row] = this.#db.rows<{ unused: number }>(sql, rebuilt.revision, id)
    if (!row) throw noSuchGame(id)
    return row.unused
  }

  #unopened(id: string) {
    return this.#db.read(() => {
      const { name, snapshot } = this.load(id)
      const rows = this.#history.rows(id)
      const rounds = range(snapshot.round, 1).map((number) => () => rows.round(number, snapshot))
      return { name, snapshot, rounds }
    })
  }

  #putHistory(id: string, { rounds, loose }: PackedGame): void {
    for (const round of rounds) this.#history.putPacked(id, round)
    for (const step of loose) this.#history.addStep(id, step)
  }

  #enter({ id, snapshot }: Pick<Slot, 'id' | 'snapshot'>, marks?: Marks): void {
    if (!snapshot.outcome) return
    const sql = 'SELECT name, played, saved_at AS savedAt FROM slots WHERE id = ?'
    const [row] = this.#db.rows<{ name: string; played: number; savedAt: number }>(sql, id)
    if (!row) return
    const entry = entryOf(row, snapshot, marks ?? marksOf(snapshot, this.#history.traces(id)))
    if (entry) this.#career.add(entry, row.played)
    // An empty one says that no person played it.
    this.#db.run('UPDATE slots SET entry = ? WHERE id = ?', entry?.id ?? '', id)
  }

  /** Also makes it the game that was played last. */
  #play(slot: Omit<Slot, 'snapshot'>, latest: Snapshot): Slot {
    this.#db.run(`UPDATE slots SET saved_at = ?, played = ${playedLast} WHERE id = ?`, Date.now(), slot.id)
    return this.#put(slot, latest)
  }

  #put(slot: Omit<Slot, 'snapshot'>, latest: Snapshot): Slot {
    const sql = `UPDATE slots SET ${setListing}, revision = ?, version = version + 1 WHERE id = ? AND version = ?`
    const listing = listingValues(listingOf(slot.name, latest))
    if (this.#db.run(sql, ...listing, latest.revision, slot.id, slot.version) === 0) throw new Overtaken()
    this.#db.run('INSERT OR REPLACE INTO snapshots VALUES (?, ?)', slot.id, compress(latest))
    return { ...slot, version: slot.version + 1, snapshot: latest }
  }
}
