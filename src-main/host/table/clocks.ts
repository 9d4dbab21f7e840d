import type { Seat } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import type { Report } from '../../engine/report.ts'
import { tellAll } from '../match/listeners.ts'
import type { Match } from '../match/match.ts'
import type { ClockCard } from '../messages/clock.ts'
import { Clock } from './clock.ts'
import type { Sitter } from './feed.ts'

export interface TimedSitter extends Sitter {
  /** Never called for a game that has had no clock. */
  showClock(card: ClockCard | null): void
}

/** The id of the guest who holds a seat on the LAN, while the table is open. */
type GuestAt = (match: Match, seat: Seat) => string | null

/** A clock for each match that some page has open. It runs only while one of the game's people is at the table. */
export class Clocks {
  readonly #guestAt: GuestAt
  readonly #report: Report
  readonly #open = new Map<Match, { clock: Clock; sitters: Set<TimedSitter> }>()

  constructor(guestAt: GuestAt, report: Report) {
    this.#guestAt = guestAt
    this.#report = report
  }

  /** Returns the way to leave. */
  attend(match: Match, sitter: TimedSitter): () => void {
    const { clock, sitters } = this.#open.get(match) ?? this.#start(match)
    sitters.add(sitter)
    clock.check()
    return () => {
      sitters.delete(sitter)
      clock.check()
      if (sitters.size > 0) return
      clock.stop()
      this.#open.delete(match)
    }
  }

  /** For when seats have changed hands. */
  check(): void {
    for (const { clock } of this.#open.values()) clock.check()
  }

  stopAll(): void {
    for (const { clock, sitters } of this.#open.values()) {
      clock.stop()
      // Or a page that leaves afterwards would start it again for the others.
      sitters.clear()
    }
    this.#open.clear()
  }

  #start(match: Match) {
    const sitters = new Set<TimedSitter>()
    const clock = new Clock(match, {
      deviceOf: (seat) => {
        if (![...sitters].some((sitter) => sitter.seats(match).length > 0)) return null
        return at(match.snapshot.seats, seat).lan ? this.#guestAt(match, seat) : 'desktop'
      },
      show: (card) =>
        tellAll(
          [...sitters].map((sitter) => () => sitter.showClock(card)),
          this.#report,
        ),
      report: this.#report,
    })
    this.#open.set(match, { clock, sitters })
    return { clock, sitters }
  }
}
