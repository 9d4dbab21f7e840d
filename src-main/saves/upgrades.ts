import { z } from 'zod'
import type { StoredPart, Upgrades } from '../engine/upgrades.ts'
import { hostUpgrades, saveFormat, type Fields } from './format.ts'

const fields = z.looseObject({})
const list = z.array(z.unknown())
const format = z.int().positive()
const named = z.object({ format, game: z.string() })

/** Hands one part of a record to its game. */
type Change = (part: StoredPart) => (stored: unknown) => unknown

/**
 * Walks stored JSON up to today's format, one format at a time and in memory. It runs before the
 * schemas' check, so it looks only at what it must change, and throws if that is not there.
 */
export class Upgrader {
  readonly #upgradesOf: (game: string) => Upgrades

  constructor(upgradesOf: (game: string) => Upgrades) {
    this.#upgradesOf = upgradesOf
  }

  snapshot(stored: unknown): unknown {
    const { format: from, game } = named.parse(stored)
    return walk(stored, from, (old, to) => {
      const change = this.#change(game, to)
      return edited(hostUpgrades[to]?.snapshot?.(old) ?? old, {
        format: () => to,
        state: change('state'),
        setup: (setup) => edited(setup, { pack: change('pack') }),
        seats: each((seat) =>
          edited(seat, {
            orders: each(change('order')),
            plan: (plan) =>
              edited(plan, { steps: each((step) => edited(step, { action: change('action') })) }),
          }),
        ),
      })
    })
  }

  /** A round's steps are in the format of its checkpoint. */
  round(stored: unknown): unknown {
    const { format: from, game } = z.object({ checkpoint: named }).parse(stored).checkpoint
    if (from === saveFormat) return stored
    return edited(stored, {
      checkpoint: (checkpoint) => this.snapshot(checkpoint),
      steps: each((step) => this.#step(step, game, from)),
    })
  }

  /** A step of the open round has a row of its own, which may be newer than its checkpoint. */
  looseStep(stored: unknown, game: string): unknown {
    const { format: from = 1, ...step } = fields.parse(stored)
    return this.#step(step, game, format.max(saveFormat).parse(from))
  }

  campaign(stored: unknown): unknown {
    return walk(stored, z.object({ format }).parse(stored).format, (old, to) =>
      edited(hostUpgrades[to]?.campaign?.(old) ?? old, {
        format: () => to,
        legs: each((leg) => {
          const { game } = named.pick({ game: true }).parse(leg)
          return edited(leg, { pack: this.#change(game, to)('pack') })
        }),
      }),
    )
  }

  #step(stored: unknown, game: string, from: number): unknown {
    return walk(stored, from, (old, to) => {
      const change = this.#change(game, to)
      return edited(hostUpgrades[to]?.step?.(old) ?? old, {
        move: (move) => edited(move, { action: change('action') }),
        events: each(change('event')),
        restart: (restart) => edited(restart, { state: change('state') }),
      })
    })
  }

  #change(game: string, to: number): Change {
    const upgrade = this.#upgradesOf(game)[to]
    return (part) => upgrade?.[part] ?? ((same) => same)
  }
}

/** A step as its own row holds it. Rows of the first format name none. */
export function withFormat(step: object): object {
  return saveFormat > 1 ? { format: saveFormat, ...step } : step
}

function walk(stored: unknown, from: number, climb: (old: Fields, to: number) => Fields): unknown {
  let record = stored
  for (let to = from + 1; to <= saveFormat; to++) record = climb(fields.parse(record), to)
  return record
}

/** A copy with some fields changed. One that is missing or null stays so. */
function edited(stored: unknown, edits: Record<string, (value: unknown) => unknown>): Fields {
  const copy = fields.parse(stored)
  for (const [key, edit] of Object.entries(edits)) {
    if (copy[key] !== undefined && copy[key] !== null) copy[key] = edit(copy[key])
  }
  return copy
}

function each(edit: (item: unknown) => unknown): (items: unknown) => unknown[] {
  return (items) => list.parse(items).map((item) => edit(item))
}
