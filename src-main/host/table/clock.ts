import type { Seat } from '../../engine/game.ts'
import { explain, type Report } from '../../engine/report.ts'
import { Overtaken } from '../../saves/failures.ts'
import type { Match } from '../match/match.ts'
import { outOfTime } from '../match/out-of-time.ts'
import { readinessOf } from '../match/readiness.ts'
import type { ClockCard } from '../messages/clock.ts'

/** The share of a decision's time that is left at the warning. */
const warningShare = 1 / 4

/** What a clock needs of its host. */
export interface ClockRoom {
  /** Names the device that a person's seat is played on. Null while nobody could be expected to move for it. */
  deviceOf(seat: Seat): string | null
  show(card: ClockCard | null): void
  report: Report
}

interface Timer {
  leftMs: number
  /** What it runs down to. */
  floorMs: number
  /** It is running for whoever is asked, so a move is made when it ends. */
  isLive: boolean
}

/**
 * Times the people whom a match is waiting for, all at once. Someone who is only drafting ahead stops at the
 * warning, so that they can see the earlier moves first. Only the setting is stored: no time passes while the game is shut.
 */
export class Clock {
  readonly #match: Match
  readonly #room: ClockRoom
  readonly #stopListening: () => void
  #timers = new Map<Seat, Timer>()
  #seconds: number | undefined
  #checkedAt = performance.now()
  #alarm: NodeJS.Timeout | undefined

  constructor(match: Match, room: ClockRoom) {
    this.#match = match
    this.#room = room
    this.#stopListening = match.listen(({ steps }) => {
      for (const { move } of steps) if (move) this.#timers.delete(move.seat)
      this.check()
    })
  }

  stop(): void {
    this.#stopListening()
    clearTimeout(this.#alarm)
  }

  /** Counts the time that has passed, works out whose runs from now, and shows it. */
  check(): void {
    const { parts, snapshot } = this.#match
    const clock = snapshot.outcome ? undefined : snapshot.clock
    clearTimeout(this.#alarm)
    const [passed, secondsBefore] = [performance.now() - this.#checkedAt, this.#seconds]
    this.#checkedAt += passed
    this.#seconds = clock?.seconds
    if (this.#seconds !== secondsBefore) this.#timers.clear()
    if (!clock) {
      if (secondsBefore) this.#room.show(null)
      return
    }

    const fullMs = clock.seconds * 1000
    const warningMs = fullMs * warningShare
    const timers = readinessOf(parts, snapshot).waitingFor.map((seat): [Seat, Timer] => {
      const before = this.#timers.get(seat)
      const leftMs = before ? Math.max(before.floorMs, before.leftMs - passed) : fullMs
      if (clock.paused || !this.#isTimed(seat)) return [seat, { leftMs, floorMs: leftMs, isLive: false }]
      const isLive = seat === this.#match.toAct
      return [seat, { leftMs, floorMs: isLive ? 0 : Math.min(leftMs, warningMs), isLive }]
    })
    this.#timers = new Map(timers)
    // Other news can overtake the alarm, so a live timer needs one even with no time left.
    const running = [...this.#timers.values()].filter(
      ({ leftMs, floorMs, isLive }) => isLive || leftMs > floorMs,
    )
    const waits = running.map(({ leftMs }) => (leftMs > warningMs ? leftMs - warningMs : leftMs))
    if (waits.length > 0) this.#alarm = setTimeout(() => this.#ring(), Math.ceil(Math.min(...waits)))
    this.#room.show({
      ...clock,
      countdowns: timers.map(([seat, { leftMs, floorMs, isLive }]) => ({
        seat,
        leftMs: Math.round(leftMs),
        isRunning: leftMs > floorMs,
        isWarned: isLive && leftMs <= warningMs,
      })),
    })
  }

  /** People who share a device cannot draft at once, so each is timed only when asked. */
  #isTimed(seat: Seat): boolean {
    const { snapshot, toAct, trouble } = this.#match
    const device = this.#room.deviceOf(seat)
    if (device === null || trouble) return false
    const isShared = snapshot.seats.some(
      ({ bot }, other) => other !== seat && !bot && this.#room.deviceOf(other) === device,
    )
    return seat === toAct || !isShared
  }

  #ring(): void {
    const match = this.#match
    const seat = match.toAct
    const timer = seat === null ? undefined : this.#timers.get(seat)
    if (seat === null || !timer?.isLive || timer.leftMs > performance.now() - this.#checkedAt) {
      this.check()
      return
    }
    // If the move cannot be saved, the person has their time afresh once play goes on.
    this.#timers.delete(seat)
    try {
      match.advance(outOfTime(match.parts, match.snapshot, seat))
    } catch (error) {
      // An overtaken match has already reloaded and gone on.
      if (!(error instanceof Overtaken)) match.holdUp(explain(error, this.#room.report))
    }
  }
}
