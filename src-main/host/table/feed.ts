import { isDeepStrictEqual } from 'node:util'
import type { Seat, Viewer } from '../../engine/game.ts'
import type { PlanStep } from '../../engine/sheet.ts'
import type { Saves } from '../../saves/saves.ts'
import { cached } from '../match/cache.ts'
import type { News } from '../match/log.ts'
import type { Match } from '../match/match.ts'
import { readinessOf } from '../match/readiness.ts'
import { orderCards } from '../match/standing-orders.ts'
import { undoRefusal } from '../match/undo.ts'
import type { LogPage, SeatSheet, TableUpdate } from '../messages/table.ts'
import { chronicleOf, type Chronicle } from './chronicle.ts'
import type { Curtain } from './curtain.ts'
import { earlyCards } from './early.ts'
import { tipFor } from './guide.ts'
import { headlinesFor } from './headlines.ts'
import { logEntries } from './log-entries.ts'
import { decisionOf } from './question.ts'
import { resultOf } from './scorecards.ts'
import { questionAt, seatingAt, undoerAt, type Seating } from './seating.ts'
import { isAskedOnSheet, nextToPlan, sheetFor } from './sheet.ts'
import { audienceOf, positionFor } from './table-update.ts'
import { waysOutFor } from './ways-out.ts'

const position = cached<ReturnType<typeof positionFor>>()
const savedSheet = cached<SeatSheet | null>()
const finalResult = cached<TableUpdate['result']>()

export interface Sitter {
  /** The seats that the page holds now. The host can change them during a game. */
  seats(match: Match): Seat[]
  show(update: TableUpdate): void
}

/** All that one page is shown of a match, for whoever is its viewer at the time. */
export class Feed {
  readonly #saves: Saves
  readonly #match: Match
  readonly #chronicle: Chronicle
  readonly #sitter: Sitter
  readonly #curtain: Curtain
  /** Whose log the page holds. */
  #reader: Viewer | null = null
  #held: Seat[] = []

  constructor(saves: Saves, match: Match, sitter: Sitter, curtain: Curtain) {
    this.#saves = saves
    this.#match = match
    this.#chronicle = chronicleOf(saves, match)
    this.#sitter = sitter
    this.#curtain = curtain
  }

  get seating(): Seating {
    return seatingAt(this.#match, this.#sitter.seats(this.#match), this.#curtain, this.#reader)
  }

  show(news: News = { from: this.#match.snapshot.logged, steps: [] }): void {
    const { parts, snapshot, slot, trouble } = this.#match
    this.#curtain.follow(this.#sitter.seats(this.#match), news.from)
    const seating = this.seating
    const { held, viewer, asked } = seating
    const question = questionAt(this.#match, seating, this.#curtain)
    const isNewReader = this.#reader !== null && this.#reader !== viewer
    this.#reader = viewer
    this.#held = held
    const curtain = viewer === 'spectator' && !question ? asked : null
    const planner = seating.isCurtained && viewer === 'spectator' ? this.#nextAtSheet(seating) : undefined
    this.#sitter.show({
      id: slot.id,
      name: slot.name,
      campaign: slot.place?.campaign ?? null,
      ...position(snapshot, viewer, () => positionFor(parts, snapshot, viewer)),
      ...readinessOf(parts, snapshot),
      waysOut: waysOutFor(this.#match, held),
      held,
      hotSeat: seating.isCurtained
        ? { curtain, ...(planner !== undefined && { sheetFor: planner }), ...this.#curtain.confidences }
        : null,
      decision: question && decisionOf(snapshot, question),
      sheet: viewer === 'spectator' ? null : this.sheet(viewer),
      early: viewer === 'spectator' ? [] : earlyCards(parts, snapshot, viewer),
      tip: viewer === asked ? tipFor(this.#chronicle, snapshot) : null,
      log: {
        ...this.#logPage(news),
        ...(isNewReader && { earlier: this.#logPage(this.#match.recentNews(), news.from) }),
      },
      headlines: headlinesFor(this.#chronicle, snapshot, viewer),
      undoRefusal: undoRefusal(snapshot, undoerAt(seating, snapshot)),
      orders: viewer === 'spectator' ? [] : orderCards(parts, snapshot, viewer),
      trouble,
      result: finalResult(snapshot, 'spectator', () => resultOf(this.#saves, this.#match)),
    })
  }

  followSeats(): void {
    if (!isDeepStrictEqual(this.#held, this.#sitter.seats(this.#match))) this.show()
  }

  /** With no draft, it is filled in from the saved plan. */
  sheet(seat: Seat, draft?: PlanStep[]): SeatSheet | null {
    const { parts, snapshot } = this.#match
    const lastRound = () => this.#chronicle.events(snapshot, snapshot.round - 1)
    const workOut = () => sheetFor({ parts, snapshot, lastRound }, seat, draft)
    return draft ? workOut() : savedSheet(snapshot, seat, workOut)
  }

  logBefore(id: number): LogPage {
    if (id === 0) return { entries: [], from: 0 }
    const steps = this.#match.roundHolding(id - 1)
    return this.#logPage({ from: steps[0]?.at ?? this.#match.snapshot.logged, steps }, id)
  }

  #nextAtSheet({ asked, held }: Seating): Seat | undefined {
    const { parts, snapshot } = this.#match
    if (asked === null) return nextToPlan(parts, snapshot, held)
    return isAskedOnSheet(parts, snapshot) ? asked : undefined
  }

  #logPage({ from, steps }: News, before = Infinity): LogPage {
    const { parts, snapshot } = this.#match
    const entries = logEntries(parts, steps, audienceOf(snapshot, this.#reader ?? 'spectator'))
    return { from: Math.min(from, before), entries: entries.filter(({ id }) => id < before) }
  }
}
