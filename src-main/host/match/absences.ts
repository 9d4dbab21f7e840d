import type { Slots } from '../../saves/slots.ts'

const dayMs = 24 * 60 * 60 * 1000

/** A game that has been taken up again after a day or more. */
export interface Absence {
  since: number
  /** Who has been told the story so far. */
  told: Set<string>
}

/** A bot's move or a guest's arrival changes a game's date at once, so the old one is kept for those still to come. */
export class Absences {
  readonly #slots: Slots
  readonly #byGame = new Map<string, Absence>()

  constructor(slots: Slots) {
    this.#slots = slots
  }

  /** To be called before anything is written to the game. */
  note(id: string): void {
    const since = this.#slots.savedAt(id)
    if (Date.now() - since >= dayMs && this.of(id)?.since !== since)
      this.#byGame.set(id, { since, told: new Set() })
  }

  of(id: string): Absence | undefined {
    return this.#byGame.get(id)
  }
}
