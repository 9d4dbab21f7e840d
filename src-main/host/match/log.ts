import type { History } from '../../saves/history.ts'
import type { Slot } from '../../saves/slots.ts'
import type { Parts } from './parts.ts'
import { placedIn, type PlacedStep } from './placed-steps.ts'
import { replayRound } from './redo.ts'

/** What the log gained: it is cut back to the id `from`, and then these steps follow. */
export interface News {
  from: number
  steps: PlacedStep[]
}

/** A match's stored steps, each with the state that it began from. */
export class Log {
  readonly #history: History
  readonly #parts: Parts
  /** Kept up to date, since each rise and fall of a curtain asks for them, and reading means replaying. */
  #recent: { slot: Slot; steps: PlacedStep[] } | null = null

  constructor(history: History, parts: Parts) {
    this.#history = history
    this.#parts = parts
  }

  /** The last two rounds. */
  recent(slot: Slot): News {
    if (this.#recent?.slot !== slot) {
      const numbers = this.#history.rounds(slot.id).slice(-2)
      this.#recent = { slot, steps: numbers.flatMap((number) => this.#stepsOf(slot, number)) }
    }
    const { steps } = this.#recent
    return { from: steps[0]?.at ?? 0, steps }
  }

  /** The steps of the round that holds a log id. */
  roundHolding(slot: Slot, id: number): PlacedStep[] {
    return this.#stepsOf(slot, this.#history.roundHolding(slot.id, id))
  }

  /** Takes in a change that has been committed. */
  follow(before: Slot, after: Slot, { from, steps }: News): void {
    if (this.#recent?.slot !== before || after.snapshot.round !== before.snapshot.round) return
    this.#recent = { slot: after, steps: [...this.#recent.steps.filter(({ at }) => at < from), ...steps] }
  }

  #stepsOf({ id }: Slot, number: number): PlacedStep[] {
    const round = this.#history.round(id, number)
    return placedIn(round, replayRound(this.#parts, round))
  }
}
