import { randomBytes } from 'node:crypto'
import { Mistake } from '../engine/mistake.ts'
import { mapInTurns, type Pause } from '../engine/pause.ts'
import type { Connection } from './connection.ts'
import { Damaged, Overtaken } from './failures.ts'
import type { History } from './history.ts'
import { compress, decompress } from './compression.ts'
import { packGame, type PackedGame } from './packed-game.ts'
import { snapshot, type Change, type GameRecord, type Snapshot } from './records.ts'
import { searchText, summaryOf } from './summary.ts'
import type { Upgrader } from './upgrades.ts'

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
  data: Buffer | null
}

export function newId(): string {
  return randomBytes(6).toString('hex')
}

export function noSuchGame(id: string): Mistake {
  return new Mistake(`There is no saved game "${id}". It may have been deleted.`)
}

function whole(record: GameRecord): GameRecord {
  if (record.rounds.at(-1)?.checkpoint.round !== record.snapshot.round) throw new Damaged()
  return record
}

/** Reads and writes the games themselves. Each write is one transaction. */
export class Slots {
  readonly #db: Connection
  readonly #history: History
  readonly #upgrader: Upgrader

  constructor(db: Connection, history: History, upgrader: Upgrader) {
    this.#db = db
    this.#history = history
    this.#upgrader = upgrader
  }

  /** Always makes a new slot, so nothing is ever overwritten. */
  add(record: GameRecord, place: Place | null = null): Slot {
    return this.addPacked(packGame(record), place)
  }

  addPacked({ name, snapshot, rounds, loose }: PackedGame, place: Place | null = null): Slot {
    const id = newId()
    return this.#db.write(() => {
      const sql = "INSERT INTO slots VALUES (?, ?, ?, 0, 0, '', '', 0, NULL, 0, ?, ?)"
      this.#db.run(sql, id, name, snapshot.game, place?.campaign ?? null, place?.leg ?? null)
      for (const round of rounds) this.#history.putPacked(id, round)
      for (const step of loose) this.#history.addStep(id, step)
      return this.#put({ id, name, version: 0, place }, snapshot)
    })
  }

  load(id: string): Slot {
    const { data, ...slot } = this.#row(id)
    if (!data) throw new Damaged()
    return { ...slot, snapshot: decompress(snapshot, data, (stored) => this.#upgrader.snapshot(stored)) }
  }

  /** What is known of a slot even when its snapshot is damaged. */
  label(id: string): Omit<Slot, 'snapshot'> {
    const { name, version, place } = this.#row(id)
    return { id, name, version, place }
  }

  record(id: string): GameRecord {
    const { rounds, ...rest } = this.#unopened(id)
    return whole({ ...rest, rounds: rounds.map((open) => open()) })
  }

  /** The game as it stands at this call, whatever is played during the pauses. */
  async recordInTurns(id: string, pause: Pause): Promise<GameRecord> {
    const { rounds, ...rest } = this.#unopened(id)
    return whole({ ...rest, rounds: await mapInTurns(rounds, pause, (open) => open()) })
  }

  /** Stores the changes that lead to a snapshot. There are none when only seats or orders changed. */
  advance(slot: Slot, changes: readonly Change[], latest: Snapshot): Slot {
    return this.#db.write(() => {
      const saved = this.#put(slot, latest)
      let { round } = slot.snapshot
      for (const { step, snapshot } of changes) {
        this.#history.addStep(slot.id, step)
        const opensRound = snapshot.round !== round
        if (opensRound || snapshot.outcome) this.#history.closeRound(slot.id, round)
        if (opensRound) this.#history.putRound(slot.id, { checkpoint: snapshot, steps: [] })
        round = snapshot.round
      }
      return saved
    })
  }

  /** Goes back to an earlier snapshot of the open round. */
  rewind(slot: Slot, earlier: Snapshot): Slot {
    return this.#db.write(() => {
      const saved = this.#put(slot, earlier)
      this.#history.dropStepsFrom(slot.id, earlier.logged)
      return saved
    })
  }

  /** Takes a damaged slot back to one of its checkpoints. */
  restore(id: string, checkpoint: Snapshot): void {
    this.#db.write(() => {
      const slot = this.label(id)
      // The lost revision is unknown, and none may be used twice, so the clock supplies a higher one.
      const revision = Date.now()
      this.#history.dropAfterCheckpoint(id, checkpoint.round)
      this.#put(slot, { ...checkpoint, revision })
    })
  }

  #unopened(id: string) {
    return this.#db.read(() => {
      const { name, snapshot } = this.load(id)
      return { name, snapshot, rounds: this.#history.unopened(id) }
    })
  }

  #row(id: string) {
    const sql = `SELECT name, version, campaign, leg, data FROM slots LEFT JOIN snapshots ON slot = id
                 WHERE id = ? AND deleted_at IS NULL`
    const [row] = this.#db.rows<Row>(sql, id)
    if (!row) throw noSuchGame(id)
    const { campaign, leg, ...rest } = row
    return { id, ...rest, place: campaign === null ? null : { campaign, leg } }
  }

  #put(slot: Omit<Slot, 'snapshot'>, latest: Snapshot): Slot {
    const sql = `UPDATE slots SET round = ?, finished = ?, summary = ?, search = ?, saved_at = ?,
                 version = version + 1 WHERE id = ? AND version = ?`
    const summary = summaryOf(latest)
    const search = searchText(slot.name, latest.game, summary)
    const columns = [
      latest.round,
      Number(latest.outcome !== null),
      JSON.stringify(summary),
      search,
      Date.now(),
    ]
    if (this.#db.run(sql, ...columns, slot.id, slot.version) === 0) throw new Overtaken()
    this.#db.run('INSERT OR REPLACE INTO snapshots VALUES (?, ?)', slot.id, compress(latest))
    return { ...slot, version: slot.version + 1, snapshot: latest }
  }
}
