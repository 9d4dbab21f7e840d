import { decompress } from './compression.ts'
import { unlessDamaged } from './failures.ts'
import { withGapsMarked } from './lost.ts'
import { idsUsedBy, round, step, type Round, type Snapshot, type Step } from './records.ts'
import type { Upgrader } from './upgrades.ts'

export function firstIdOf({ checkpoint, steps }: Round): number {
  return steps[0]?.at ?? checkpoint.logged
}

/** One game's history as its rows stood at one moment. Each is unpacked when it is first needed. */
export class GameRows {
  readonly #upgrader: Upgrader
  readonly #packed: Map<number, Buffer>
  readonly #loose: readonly Buffer[]
  readonly #unpacked = new Map<number, Round | null>()

  constructor(upgrader: Upgrader, rounds: Map<number, Buffer>, loose: readonly Buffer[]) {
    this.#upgrader = upgrader
    this.#packed = rounds
    this.#loose = loose
  }

  /** The numbers of the rounds that have a row, in order. */
  get numbers(): number[] {
    return [...this.#packed.keys()]
  }

  /** What a round's own row holds, or null if that is damaged or missing. */
  sound(number: number): Round | null {
    const data = this.#packed.get(number)
    if (data && !this.#unpacked.has(number)) {
      const read = unlessDamaged(() => decompress(round, data, (stored) => this.#upgrader.round(stored)))
      this.#unpacked.set(number, read?.checkpoint.round === number ? read : null)
    }
    return this.#unpacked.get(number) ?? null
  }

  /** The steps of the open round that can be read, and how many cannot. */
  looseSteps(game: string): { steps: Step[]; damaged: number } {
    const upgrade = (stored: unknown) => this.#upgrader.looseStep(stored, game)
    const steps = this.#loose.flatMap((data) => unlessDamaged(() => decompress(step, data, upgrade)) ?? [])
    return {
      steps: steps.sort((one, other) => one.at - other.at),
      damaged: this.#loose.length - steps.length,
    }
  }

  /** A round of the game that has reached `now`, with whatever cannot be read marked as lost. */
  round(number: number, now: Snapshot, isLast = number === now.round): Round {
    const stored = this.sound(number)
    if (stored && !isLast) return stored
    const loose = isLast ? this.looseSteps(now.game).steps : []
    const next = isLast ? null : this.sound(number + 1)
    const from = this.#firstId(number)
    const to = isLast ? now.logged : next ? firstIdOf(next) : from + 1
    return {
      checkpoint: stored?.checkpoint ?? { ...(next?.checkpoint ?? now), round: number, undo: null },
      steps: withGapsMarked([...(stored?.steps ?? []), ...loose], from, to),
    }
  }

  /** Whether reading the round has to make up for a row. */
  isDamaged(number: number, now: Snapshot): boolean {
    const stored = this.sound(number)
    if (!stored || number !== now.round) return !stored
    const { steps, damaged } = this.looseSteps(now.game)
    return damaged > 0 || this.round(number, now).steps.length > stored.steps.length + steps.length
  }

  /** Where two lost rounds met is unknown, so the first is given one log id. */
  #firstId(number: number): number {
    const stored = this.sound(number)
    if (stored) return firstIdOf(stored)
    if (number <= 1) return 0
    const last = this.sound(number - 1)?.steps.at(-1)
    return last ? last.at + idsUsedBy(last) : this.#firstId(number - 1) + 1
  }
}
