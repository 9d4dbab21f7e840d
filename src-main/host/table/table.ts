import type { Dossier } from '../../engine/dossier.ts'
import type { Seat } from '../../engine/game.ts'
import type { Level } from '../../engine/levels.ts'
import { at } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { StandingOrder } from '../../engine/presenter.ts'
import type { DraftPreview, Preview } from '../../engine/prompt.ts'
import type { PlanStep } from '../../engine/sheet.ts'
import type { Saves } from '../../saves/saves.ts'
import { checked } from '../messages/checked.ts'
import { Feed, type Sitter } from './feed.ts'
import type { Hints } from './hint.ts'
import { chronicleOf, type Chronicle } from './chronicle.ts'
import { dossierOn } from './dossier.ts'
import { Curtain } from './curtain.ts'
import { EarlyAnswer } from './early.ts'
import { uncurtained } from '../match/desktop.ts'
import type { Match } from '../match/match.ts'
import type { Absences } from '../match/absences.ts'
import type { Previously } from '../messages/previously.ts'
import { noteTold, previouslyAt } from './previously.ts'
import { draftPreview } from './question.ts'
import type { Hint, LogPage, SeatSheet, SheetHint } from '../messages/table.ts'
import { questionAt, undoerAt } from './seating.ts'
import { advisedSheet } from './sheet.ts'

const watching = 'You are watching this game, and hold no seat in it.'

/** Its action is yet to be checked by its game. */
type SentStep = PlanStep<unknown>

interface SentPlan {
  sheet: string
  steps: SentStep[]
  hold: boolean
  wait: boolean
  keep: unknown[]
}

/** One page's place at a match: the seats that it holds, and so what it may see and do. */
export class Table {
  readonly match: Match
  readonly leave: () => void
  readonly #chronicle: Chronicle
  readonly #curtain: Curtain
  readonly #feed: Feed

  constructor(saves: Saves, match: Match, sitter: Sitter) {
    this.match = match
    this.#chronicle = chronicleOf(saves, match)
    this.#curtain = new Curtain(match)
    this.#feed = new Feed(saves, match, sitter, this.#curtain)
    this.#feed.show(match.recentNews())
    this.leave = match.listen((news) => {
      this.#feed.show(news)
    })
  }

  act(revision: number, action: unknown, keep: unknown): void {
    const { question, asked, viewer } = this.#answering(revision)
    if ('answered' in question) {
      this.match.advance([], question.answered(action))
      return
    }
    const { parts, snapshot } = this.match
    const move = checked(parts.module.schemas.action, action, 'action')
    const refusal = viewer === 'spectator' && parts.game.refusal(snapshot.state, move)
    if (refusal) {
      const plainToAll = question.preview(move).refusal
      if (plainToAll) throw new Mistake(plainToAll)
      this.#curtain.keepRefusal(asked, refusal)
      this.#feed.show()
      throw new Mistake('That move cannot be made. The reason is behind the curtain.')
    }
    this.match.act(asked, move, keep === undefined ? undefined : this.#order(keep))
  }

  preview(revision: number, action: unknown): Preview<StandingOrder> {
    return this.#answering(revision).question.preview(action)
  }

  previewDraft(revision: number, option: string, actions: unknown[]): DraftPreview<StandingOrder> {
    return draftPreview(this.#answering(revision).question, option, actions)
  }

  /** A refusal may speak of the hand, so that must be on show. */
  actRun(revision: number, actions: unknown[]): void {
    this.#answering(revision)
    const { action: schema } = this.match.parts.module.schemas
    this.match.actRun(
      this.#seatOnShow(),
      actions.map((action) => checked(schema, action, 'action')),
    )
  }

  async hint(revision: number, hints: Hints): Promise<Hint> {
    const hint = await hints.for(this.match, this.#seatToAdvise(revision))
    // The curtain may have dropped meanwhile, or the seat changed hands.
    this.#seatToAdvise(revision)
    return hint
  }

  /** The viewer's sheet with a draft on it. Nothing is stored. */
  draft(steps: SentStep[]): SeatSheet {
    return this.#sheet(this.#steps(steps))
  }

  /** Hard's draft of the viewer's sheet, whoever is to act. */
  advise(): SheetHint {
    this.#sheet()
    return advisedSheet(this.match.parts, this.match.snapshot, this.#seatOnShow())
  }

  /** A plan that is held is saved, but not played. One that is committed early frees the chair for the next person. */
  plan({ sheet, steps, hold, wait: waits, keep }: SentPlan): void {
    const { id, topic, wait } = this.#sheet()
    if (id !== sheet)
      throw new Mistake('The game has moved on since you drafted that. Look at the sheet again.')
    const stop = hold ? 'You are changing your plan. It waits until you commit it again.' : null
    const orders = keep.map((order) => this.#order(order))
    const plan = { topic, steps: this.#steps(steps), stop, ...(waits && wait && { wait: wait.question }) }
    const { isCurtained, viewer, asked } = this.#feed.seating
    this.match.plan(this.#seatOnShow(), plan, orders)
    if (isCurtained && !hold && viewer !== asked) this.lift(null)
  }

  early(key: string): EarlyAnswer {
    return new EarlyAnswer(this.match.parts, this.match.snapshot, this.#seatOnShow(), key)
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
      this.#curtain.lift(this.#held(seat), this.#feed.seating.held)
      if (at(this.match.snapshot.seats, seat).curtained)
        this.match.advance([], uncurtained(this.match.snapshot))
    }
    this.#feed.show()
  }

  undo(revision: number, whole = false): void {
    this.match.checkRevision(revision)
    this.match.undo(undoerAt(this.#feed.seating, this.match.snapshot), whole)
  }

  changeOrders(start: unknown[], cancel: string[]): void {
    this.match.changeOrders(this.#seatOnShow(), { start: start.map((order) => this.#order(order)), cancel })
  }

  handOver(bot: Level | null, seat = this.#seatOnShow()): void {
    this.match.handOver(this.#held(seat), bot)
  }

  concede(seat = this.#seatOnShow()): void {
    this.match.concede(this.#held(seat))
  }

  /** It speaks for everyone at this device. */
  voteOnStop(agrees: boolean): void {
    const { held } = this.#feed.seating
    if (held.length === 0) throw new Mistake(watching)
    this.match.voteOnStop(held, agrees)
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

  /** The question that this page may answer, at the decision that it names. */
  #answering(revision: number) {
    this.match.checkRevision(revision)
    const seating = this.#feed.seating
    const { held, asked, viewer } = seating
    const question = questionAt(this.match, seating, this.#curtain)
    if (question && asked !== null) return { question, asked, viewer }
    const { toAct, snapshot } = this.match
    if (toAct === null) throw new Mistake('The game is over.')
    if (held.length === 0) throw new Mistake(watching)
    if (!held.includes(toAct)) throw new Mistake('It is not your move.')
    const { bot, name } = at(snapshot.seats, toAct)
    throw new Mistake(
      bot ? 'A bot is playing this seat. Take it back first.' : `${name} must lift the curtain first.`,
    )
  }

  /** A hint is drawn from a hand, so that must be on show. */
  #seatToAdvise(revision: number): Seat {
    this.#answering(revision)
    return this.#seatOnShow()
  }

  #held(seat: Seat): Seat {
    if (!this.#feed.seating.held.includes(seat)) throw new Mistake('That seat is not played on this device.')
    return seat
  }

  #seatOnShow(): Seat {
    const { viewer, held } = this.#feed.seating
    if (viewer === 'spectator') throw new Mistake(held.length > 0 ? 'Open your hand first.' : watching)
    return viewer
  }

  #sheet(draft?: PlanStep[]): SeatSheet {
    const sheet = this.#feed.sheet(this.#seatOnShow(), draft)
    if (!sheet) throw new Mistake('There is no sheet to fill in just now.')
    return sheet
  }

  #steps(steps: SentStep[]): PlanStep[] {
    const { action } = this.match.parts.module.schemas
    return steps.map((step) => ({ ...step, action: checked(action, step.action, 'action') }))
  }

  #order(order: unknown) {
    return checked(this.match.parts.module.schemas.order, order, 'standing order')
  }
}
