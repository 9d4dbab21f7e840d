import { z } from 'zod'
import type { GameEvent } from '../engine/game.ts'
import { at } from '../engine/lists.ts'
import type { Connection } from './connection.ts'
import { Damaged } from './failures.ts'
import { compress, decompress } from './compression.ts'
import { round, step, type Round, type Snapshot, type Step } from './records.ts'
import { withFormat, type Upgrader } from './upgrades.ts'

/** Checking every event and checkpoint as well would make a finished game much slower to open. */
const eventsOnly = z.object({ steps: z.array(z.object({ events: z.custom<GameEvent[]>(Array.isArray) })) })

/** A round that is ready for its row. */
export interface PackedRound {
  number: number
  firstId: number
  data: Buffer
}

export function packRound(whole: Round): PackedRound {
  const { checkpoint, steps } = whole
  return { number: checkpoint.round, firstId: steps[0]?.at ?? checkpoint.logged, data: compress(whole) }
}

/**
 * What happened in each game. A round is one compressed row with its checkpoint. The open round's
 * steps wait in rows of their own, so saving an action costs the same in every round.
 */
export class History {
  readonly #db: Connection
  readonly #upgrader: Upgrader

  constructor(db: Connection, upgrader: Upgrader) {
    this.#db = db
    this.#upgrader = upgrader
  }

  /** The slot's round numbers, in order. */
  rounds(slot: string): number[] {
    return this.#db
      .rows<{ round: number }>('SELECT round FROM rounds WHERE slot = ? ORDER BY round', slot)
      .map((row) => row.round)
  }

  round(slot: string, number: number): Round {
    return this.#db.read(() => {
      const stored = this.#stored(slot, number)
      return number === this.rounds(slot).at(-1) ? this.#withSteps(stored, this.#looseRows(slot)) : stored
    })
  }

  /** Reads every round's rows at once, which is quick. Each is unpacked only when it is called. */
  unopened(slot: string): (() => Round)[] {
    const loose = this.#looseRows(slot)
    return this.#roundRows(slot).map(({ data }, index, { length }) => () => {
      return this.#withSteps(this.#read(round, data), index === length - 1 ? loose : [])
    })
  }

  /** Every event of a finished game, whose rounds are all closed. */
  events(slot: string): GameEvent[] {
    return this.#roundRows(slot).flatMap(({ data }) =>
      this.#read(eventsOnly, data).steps.flatMap(({ events }) => events),
    )
  }

  /** Still answers when the round's later steps are damaged. */
  checkpoint(slot: string, number: number): Snapshot {
    return this.#stored(slot, number).checkpoint
  }

  /** The number of the round that holds a log id. */
  roundHolding(slot: string, id: number): number {
    const sql = 'SELECT max(round) AS round FROM rounds WHERE slot = ? AND first_id <= ?'
    const { round } = at(this.#db.rows<{ round: number | null }>(sql, slot, id), 0)
    if (round === null) throw new Damaged()
    return round
  }

  putRound(slot: string, whole: Round): void {
    this.putPacked(slot, packRound(whole))
  }

  putPacked(slot: string, { number, firstId, data }: PackedRound): void {
    this.#db.run('INSERT OR REPLACE INTO rounds VALUES (?, ?, ?, ?)', slot, number, firstId, data)
  }

  addStep(slot: string, added: Step): void {
    this.#db.run('INSERT INTO steps VALUES (?, ?, ?)', slot, added.at, compress(withFormat(added)))
  }

  dropStepsFrom(slot: string, id: number): void {
    this.#db.run('DELETE FROM steps WHERE slot = ? AND at >= ?', slot, id)
  }

  /** Leaves a round as it was at its checkpoint, with nothing after it. */
  dropAfterCheckpoint(slot: string, number: number): void {
    const { checkpoint, steps } = this.#stored(slot, number)
    this.#db.run('DELETE FROM rounds WHERE slot = ? AND round > ?', slot, number)
    this.dropStepsFrom(slot, 0)
    this.putRound(slot, { checkpoint, steps: steps.filter((kept) => kept.at < checkpoint.logged) })
  }

  closeRound(slot: string, number: number): void {
    this.putRound(slot, this.round(slot, number))
    this.dropStepsFrom(slot, 0)
  }

  #stored(slot: string, number: number): Round {
    const sql = 'SELECT data FROM rounds WHERE slot = ? AND round = ?'
    const [row] = this.#db.rows<{ data: Buffer }>(sql, slot, number)
    if (!row) throw new Damaged()
    return this.#read(round, row.data)
  }

  #read<Value>(schema: z.ZodType<Value>, data: Buffer): Value {
    return decompress(schema, data, (stored) => this.#upgrader.round(stored))
  }

  #roundRows(slot: string): { data: Buffer }[] {
    return this.#db.rows('SELECT data FROM rounds WHERE slot = ? ORDER BY round', slot)
  }

  #looseRows(slot: string): { data: Buffer }[] {
    return this.#db.rows('SELECT data FROM steps WHERE slot = ? ORDER BY at', slot)
  }

  #withSteps({ checkpoint, steps }: Round, rows: { data: Buffer }[]): Round {
    const upgrade = (stored: unknown) => this.#upgrader.looseStep(stored, checkpoint.game)
    return { checkpoint, steps: [...steps, ...rows.map(({ data }) => decompress(step, data, upgrade))] }
  }
}
