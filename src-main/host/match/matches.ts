import { explain } from '../../engine/report.ts'
import type { Saves } from '../../saves/saves.ts'
import { Absences } from './absences.ts'
import { BotTurns, type BotRoom } from './bot-turns.ts'
import { Match } from './match.ts'
import { onlyMove } from './unasked.ts'

interface Running {
  match: Match
  bots: BotTurns
  pages: number
}

/** The matches that some page has open. Pages share one, and its bots rest when the last page leaves. */
export class Matches {
  readonly absences: Absences
  readonly #saves: Saves
  readonly #room: BotRoom
  readonly #running = new Map<string, Running>()

  constructor(saves: Saves, room: BotRoom) {
    this.absences = new Absences(saves.slots)
    this.#saves = saves
    this.#room = room
  }

  acquire(id: string): Match {
    this.absences.note(id)
    const running = this.#running.get(id) ?? this.#start(id)
    // Another process may have played on since the last page sat down.
    if (running.match.slot.version !== this.#saves.slots.label(id).version) running.match.reload()
    running.pages++
    return running.match
  }

  release({ slot }: Match): void {
    const running = this.#running.get(slot.id)
    if (!running || --running.pages > 0) return
    running.bots.stop()
    this.#running.delete(slot.id)
  }

  /** The match as pages see it, or else a copy of its own that starts no bot. */
  peek(id: string): Match {
    this.absences.note(id)
    return this.#running.get(id)?.match ?? new Match(this.#saves, id, this.#room.report)
  }

  /** Tells the pages at a table that its slot was changed from outside the game. */
  refresh(id: string): void {
    const match = this.#running.get(id)?.match
    try {
      match?.reload()
    } catch (error) {
      match?.holdUp(explain(error, this.#room.report))
    }
  }

  stopAll(): void {
    for (const { bots } of this.#running.values()) bots.stop()
    this.#running.clear()
  }

  #start(id: string): Running {
    const match = new Match(this.#saves, id, this.#room.report)
    this.#skipNeedlessQuestion(match)
    const running = { match, bots: new BotTurns(match, this.#room), pages: 0 }
    this.#running.set(id, running)
    return running
  }

  /** An older save, or a game played on from a replay, can stand at one. A failed write must not keep the game shut. */
  #skipNeedlessQuestion(match: Match): void {
    try {
      if (onlyMove(match.parts, match.snapshot)) match.advance([])
    } catch (error) {
      match.holdUp(explain(error, this.#room.report))
    }
  }
}
