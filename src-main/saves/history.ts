import { z } from 'zod'
import type { GameEvent } from '../engine/game.ts'
import { range } from '../engine/lists.ts'
import type { Connection } from './connection.ts'
import { Damaged, unlessDamaged } from './failures.ts'
import { compress, decompress } from './compression.ts'
import { firstIdOf, GameRows } from './game-rows.ts'
import { keepAside } from './kept-aside.ts'
import { isLost } from './lost.ts'
import type { Trace } from './marks.ts'
import { snapshot, type Round, type Snapshot, type Step } from './records.ts'
import { withFormat, type Upgrader } from './upgrades.ts'

/** Checking every event and checkpoint as well would make a finished game much slower to open. */
const eventsOnly = z.object({ steps: z.array(z.object({ events: z.custom<GameEvent[]>(Array.isArray) })) })
const tracesOnly = z.object({ steps: z.custom<Trace[]>(Array.isArray) })

/** A round that is ready for its row. */
export interface PackedRound {
  number: number
  firstId: number
  data: Buffer
}

export function packRound(whole: Round): PackedRound {
  return { number: whole.checkpoint.round, firstId: firstIdOf(whole), data: compress(whole) }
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

  /** Where it has all led, or null if that is damaged. */
  latest(slot: string): Snapshot | null {
    return unlessDamaged(() => this.snapshot(slot))
  }

  snapshot(slot: string): Snapshot {
    const [row] = this.#db.rows<{ data: Buffer }>('SELECT data FROM snapshots WHERE slot = ?', slot)
    if (!row) throw new Damaged()
    return decompress(snapshot, row.data, (stored) => this.#upgrader.snapshot(stored))
  }

  rows(slot: string): GameRows {
    return this.#db.read(() => {
      const rounds = new Map(this.#roundRows(slot).map(({ round, data }) => [round, data]))
      const loose = this.#db.rows<{ data: Buffer }>('SELECT data FROM steps WHERE slot = ?', slot)
      return new GameRows(
        this.#upgrader,
        rounds,
        loose.map(({ data }) => data),
      )
    })
  }

  /** The slot's round numbers, in order. */
  rounds(slot: string): number[] {
    return range(this.snapshot(slot).round, 1)
  }

  round(slot: string, number: number): Round {
    return this.#db.read(() => this.rows(slot).round(number, this.snapshot(slot)))
  }

  /** Every event of a finished game, whose rounds are all closed. Throws Damaged if any is lost. */
  events(slot: string): GameEvent[] {
    const rows = this.#roundRows(slot)
    const steps = rows.flatMap(
      ({ data }) => decompress(eventsOnly, data, (stored) => this.#upgrader.round(stored)).steps,
    )
    if (rows.length !== this.rounds(slot).length || steps.some(isLost)) throw new Damaged()
    return steps.flatMap(({ events }) => events)
  }

  /** Who made each step of a finished game, but for rounds that are damaged. */
  traces(slot: string): Trace[] {
    return this.#roundRows(slot).flatMap(
      ({ data }) => unlessDamaged(() => decompress(tracesOnly, data, (stored) => stored).steps) ?? [],
    )
  }

  /** The number of the round that holds a log id. The column only says where to look first. */
  roundHolding(slot: string, id: number): number {
    return this.#db.read(() => {
      const [rows, now] = [this.rows(slot), this.snapshot(slot)]
      const sql = 'SELECT max(round) AS round FROM rounds WHERE slot = ? AND first_id <= ?'
      const likely = this.#db.rows<{ round: number | null }>(sql, slot, id)[0]?.round ?? 1
      const hasBegun = (number: number) => firstIdOf(rows.round(number, now)) <= id
      let number = Math.max(1, Math.min(likely, now.round))
      while (number < now.round && hasBegun(number + 1)) number++
      while (number > 1 && !hasBegun(number)) number--
      return number
    })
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

  /** `after` is where the round's last step led. */
  closeRound(slot: string, number: number, after: Snapshot): void {
    const rows = this.rows(slot)
    const whole = rows.round(number, after, true)
    if (!rows.sound(number)) keepAside(this.#db, 'rounds', slot, `round = ${number}`)
    if (whole.steps.some(isLost)) keepAside(this.#db, 'steps', slot)
    this.putRound(slot, whole)
    this.#db.run('DELETE FROM steps WHERE slot = ?', slot)
  }

  #roundRows(slot: string): { round: number; data: Buffer }[] {
    return this.#db.rows('SELECT round, data FROM rounds WHERE slot = ? ORDER BY round', slot)
  }
}
