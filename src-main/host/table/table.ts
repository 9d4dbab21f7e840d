import type { Dossier } from '../../engine/dossier.ts'
import type { Seat } from '../../engine/game.ts'
import type { Level } from '../../engine/levels.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { Saves } from '../../saves/saves.ts'
import type { Absences } from '../match/absences.ts'
import type { Match } from '../match/match.ts'
import type { Previously } from '../messages/previously.ts'
import type { LogPage } from '../messages/table.ts'
import { Answering } from './answering.ts'
import { chronicleOf, type Chronicle } from './chronicle.ts'
import { Curtain } from './curtain.ts'
import { dossierOn } from './dossier.ts'
import { Feed, type Sitter } from './feed.ts'
import { Planning } from './planning.ts'
import { noteTold, previouslyAt } from './previously.ts'
import { seatOnShow, seatsPlayed, undoerAt } from './seating.ts'

/** One page's place at a match: the seats that it holds, and so what it may see and do. */
export class Table {
  readonly match: Match
  readonly answering: Answering
  readonly planning: Planning
  readonly leave: () => void
  readonly #chronicle: Chronicle
  readonly #curtain: Curtain
  readonly #feed: Feed

  constructor(saves: Saves, match: Match, sitter: Sitter) {
    this.match = match
    this.#chronicle = chronicleOf(saves, match)
    this.#curtain = new Curtain(match)
    this.#feed = new Feed(saves, match, sitter, this.#curtain)
    this.answering = new Answering(match, this.#feed, this.#curtain)
    this.planning = new Planning(match, this.#feed, () => this.lift(null))
    this.#feed.show(match.recentNews())
    this.leave = match.listen((news) => {
      this.#feed.show(news)
    })
  }

  /** Shows the page afresh if it has gained or lost a seat. */
  followSeats(): void {
    this.#feed.followSeats()
  }

  /** Shows one held seat's hand, or with null nobody's. */
  lift(seat: Seat | null): void {
    if (!this.#feed.seating.isCurtained) throw new Mistake('This table has no curtain.')
    if (seat === null) {
      this.#curtain.forgetRefusal()
      this.#curtain.drop()
    } else {
      this.#curtain.lift(this.#held(seat))
      this.match.setCurtain(seat, false)
    }
    this.#feed.show()
  }

  undo(revision: number, whole = false): void {
    this.match.checkRevision(revision)
    this.match.undo(undoerAt(this.#feed.seating, this.match.snapshot), whole)
  }

  handOver(bot: Level | null, seat = seatOnShow(this.#feed.seating)): void {
    this.match.handOver(this.#held(seat), bot)
  }

  concede(seat = seatOnShow(this.#feed.seating)): void {
    this.match.concede(this.#held(seat))
  }

  /** It speaks for everyone at this device. */
  voteOnStop(agrees: boolean): void {
    this.match.voteOnStop(seatsPlayed(this.#feed.seating), agrees)
  }

  /** The log of the round that ends just before an id. */
  log(before: number): LogPage {
    return this.#feed.logBefore(before)
  }

  dossier(seat: Seat): Dossier {
    return dossierOn(this.#chronicle, this.match.snapshot, seat, this.#feed.seating.viewer)
  }

  previously(absences: Absences): Previously {
    return previouslyAt(this.match, this.#feed.seating, absences.of(this.match.slot.id))
  }

  catchUp(absences: Absences): void {
    noteTold(this.#feed.seating, absences.of(this.match.slot.id))
  }

  #held(seat: Seat): Seat {
    if (!this.#feed.seating.held.includes(seat)) throw new Mistake('That seat is not played on this device.')
    return seat
  }
}
