import type { Seat } from '../../engine/game.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { Saves } from '../../saves/saves.ts'
import { Cancelled } from '../library/tasks.ts'
import type { Debriefs } from '../replay/debrief/debriefs.ts'
import type { Careers } from './careers.ts'

/** Keeps what each person's decisions cost, since that takes seconds to work out and needs the game's save. */
export class Costs {
  readonly #saves: Saves
  readonly #careers: Careers
  readonly #debriefs: Debriefs
  /** A game that cannot be judged, or whose cost cannot be written, is not tried again until a restart. */
  readonly #tried = new Set<string>()

  constructor(saves: Saves, careers: Careers, debriefs: Debriefs) {
    this.#saves = saves
    this.#careers = careers
    this.#debriefs = debriefs
  }

  /** Judges the person's latest game that has no cost yet. Gives whether there was one to try. */
  async judgeNext(name: string): Promise<boolean> {
    const next = (await this.#careers.unjudged(name)).find((game) => !this.#tried.has(JSON.stringify(game)))
    if (!next) return false
    this.#tried.add(JSON.stringify(next))
    try {
      this.keep(next.slot, next.seat, (await this.#debriefs.costOfDecisions(next.slot, next.seat)).cost)
    } catch (error) {
      if (!(error instanceof Mistake) || error instanceof Cancelled) throw error
    }
    return true
  }

  /** A disk that takes no write must not stop a debrief, so the cost is then let go. */
  keep(slot: string, seat: Seat, cost: number): void {
    try {
      this.#saves.slots.enterStored(slot)
      this.#saves.career.noteCost(slot, seat, cost)
    } catch (error) {
      if (!(error instanceof Mistake)) throw error
    }
  }
}
