import type { Seat } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import type { Step } from '../../saves/records.ts'
import type { Match } from '../match/match.ts'
import type { HotSeat } from '../messages/table.ts'
import { logEntries } from './log-entries.ts'
import { audienceOf } from './table-update.ts'

/** Whose hand a shared device shows. It starts down, so a page that reloads shows nobody's. */
export class Curtain {
  readonly #match: Match
  #lifted: { seat: Seat; toAct: Seat | null; news: HotSeat['news'] } | null = null
  /** By seat: the log id up to which it has read its private lines. */
  readonly #read = new Map<Seat, number>()
  #refused: { seat: Seat; revision: number; reason: string } | null = null

  constructor(match: Match) {
    this.#match = match
  }

  get liftedFor(): Seat | null {
    return this.#lifted?.seat ?? null
  }

  /** When the others leave a shared device, the curtain stays until the one who is left has lifted it. */
  hangsBefore(held: readonly Seat[]): boolean {
    const { openHands, seats } = this.#match.snapshot
    if (openHands || held.length === 0) return false
    return held.length > 1 || held.some((seat) => at(seats, seat).curtained)
  }

  lift(seat: Seat): void {
    this.drop()
    this.#lifted = { seat, toAct: this.#match.toAct, news: this.#privateNews(seat) }
  }

  drop(readUpTo = this.#match.snapshot.logged): void {
    if (this.#lifted) this.#read.set(this.#lifted.seat, readUpTo)
    this.#lifted = null
  }

  /**
   * Drops the curtain once the hand on show is done with, or another person here is asked.
   * What the log gained from `from` on is then still news to that seat.
   */
  follow(held: readonly Seat[], from: number): void {
    if (!this.#lifted) return
    const { seat, toAct: before } = this.#lifted
    const { toAct } = this.#match
    const isAnotherAsked =
      toAct !== null && held.includes(toAct) && !at(this.#match.snapshot.seats, toAct).bot
    const isDone = before === seat && !this.#awaitsAnswer(seat)
    const movedOn = toAct !== before && toAct !== seat && (isDone || toAct === null || isAnotherAsked)
    if (movedOn || !held.includes(seat)) this.drop(from)
    else if (!this.#awaitsAnswer(seat) || toAct === seat) this.#lifted.toAct = toAct
  }

  /** Keeps a reason that would tell the table about a hand, until its owner lifts the curtain. */
  keepRefusal(seat: Seat, reason: string): void {
    this.#refused = { seat, revision: this.#match.snapshot.revision, reason }
  }

  /** True from such a refusal until the decision is answered or the reason has been read. */
  get hasRefusal(): boolean {
    return this.#refused?.revision === this.#match.snapshot.revision
  }

  forgetRefusal(): void {
    this.#refused = null
  }

  /** What only the seat on show may read. */
  get confidences(): Pick<HotSeat, 'news' | 'refusal'> {
    const refused = this.hasRefusal && this.#refused?.seat === this.liftedFor ? this.#refused : null
    return { news: this.#lifted?.news ?? [], refusal: refused?.reason ?? null }
  }

  /** Whoever has made an offer keeps the chair, unless it is wanted for the answer. */
  #awaitsAnswer(seat: Seat): boolean {
    const { parts, snapshot } = this.#match
    return Boolean(parts.planner?.openApproach(parts.game.view(snapshot.state, seat)))
  }

  #privateNews(seat: Seat): HotSeat['news'] {
    const { parts, snapshot } = this.#match
    const steps = this.#match.recentNews().steps.filter(({ at }) => at >= (this.#read.get(seat) ?? 0))
    const confided = new Set(steps.flatMap((step) => idsConfidedTo(seat, step)))
    return logEntries(parts, steps, audienceOf(snapshot, seat)).filter(({ id }) => confided.has(id))
  }
}

function idsConfidedTo(seat: Seat, { at, events }: Step): number[] {
  return events.flatMap(({ secret }, index) => (secret?.seats.includes(seat) ? [at + index] : []))
}
