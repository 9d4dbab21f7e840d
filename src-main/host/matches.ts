import type { Thinkers } from '../ai/thinkers.ts'
import type { Saves } from '../saves/saves.ts'
import { BotTurns } from './bot-turns.ts'
import { Match } from './match.ts'
import type { Report } from './report.ts'

interface Running {
  match: Match
  bots: BotTurns
  pages: number
}

/** The matches that some page has open. Pages share one, and its bots rest when the last page leaves. */
export class Matches {
  readonly #saves: Saves
  readonly #thinkers: Thinkers
  readonly #report: Report
  readonly #running = new Map<string, Running>()

  constructor(saves: Saves, thinkers: Thinkers, report: Report) {
    this.#saves = saves
    this.#thinkers = thinkers
    this.#report = report
  }

  acquire(id: string): Match {
    const running = this.#running.get(id) ?? this.#start(id)
    running.pages++
    return running.match
  }

  release({ slot }: Match): void {
    const running = this.#running.get(slot.id)
    if (!running || --running.pages > 0) return
    running.bots.stop()
    this.#running.delete(slot.id)
  }

  stopAll(): void {
    for (const { bots } of this.#running.values()) bots.stop()
    this.#running.clear()
  }

  #start(id: string): Running {
    const match = new Match(this.#saves, id)
    const running = { match, bots: new BotTurns(match, this.#thinkers, this.#report), pages: 0 }
    this.#running.set(id, running)
    return running
  }
}
