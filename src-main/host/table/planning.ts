import { Mistake } from '../../engine/mistake.ts'
import type { PlanStep } from '../../engine/sheet.ts'
import type { Match } from '../match/match.ts'
import { checkedAction, checkedOrder } from '../match/parts.ts'
import type { SeatSheet, SheetHint } from '../messages/table.ts'
import { EarlyAnswer } from './early.ts'
import type { Feed } from './feed.ts'
import { seatOnShow } from './seating.ts'
import { advisedSheet } from './sheet.ts'

/** Its action is yet to be checked by its game. */
type SentStep = PlanStep<unknown>

interface SentPlan {
  sheet: string
  steps: SentStep[]
  hold: boolean
  wait: boolean
  keep: unknown[]
}

/** What a page's viewer decides ahead, whoever is to act: sheets, early answers and standing orders. */
export class Planning {
  readonly #match: Match
  readonly #feed: Feed
  readonly #dropCurtain: () => void

  constructor(match: Match, feed: Feed, dropCurtain: () => void) {
    this.#match = match
    this.#feed = feed
    this.#dropCurtain = dropCurtain
  }

  /** The viewer's sheet with a draft on it. Nothing is stored. */
  draft(steps: SentStep[]): SeatSheet {
    return this.#sheet(this.#steps(steps))
  }

  /** Hard's draft of the viewer's sheet, whoever is to act. */
  advise(): SheetHint {
    this.#sheet()
    return advisedSheet(this.#match.parts, this.#match.snapshot, seatOnShow(this.#feed.seating))
  }

  /** A plan that is held is saved, but not played. One that is committed early frees the chair for the next person. */
  plan({ sheet, steps, hold, wait: waits, keep }: SentPlan): void {
    const { id, topic, wait } = this.#sheet()
    if (id !== sheet)
      throw new Mistake('The game has moved on since you drafted that. Look at the sheet again.')
    const stop = hold ? 'You are changing your plan. It waits until you commit it again.' : null
    const orders = keep.map((order) => checkedOrder(this.#match.parts, order))
    const plan = { topic, steps: this.#steps(steps), stop, ...(waits && wait && { wait: wait.question }) }
    const { isCurtained, viewer, asked } = this.#feed.seating
    this.#match.plan(seatOnShow(this.#feed.seating), plan, orders)
    if (isCurtained && !hold && viewer !== asked) this.#dropCurtain()
  }

  early(key: string): EarlyAnswer {
    return new EarlyAnswer(this.#match.parts, this.#match.snapshot, seatOnShow(this.#feed.seating), key)
  }

  /** Null takes the answer back. */
  answerEarly(key: string, action: unknown): void {
    this.#match.answerEarly(() => this.early(key).given(action))
  }

  changeOrders(start: unknown[], cancel: string[]): void {
    const seat = seatOnShow(this.#feed.seating)
    const orders = start.map((order) => checkedOrder(this.#match.parts, order))
    this.#match.changeOrders(seat, { start: orders, cancel })
  }

  #sheet(draft?: PlanStep[]): SeatSheet {
    const sheet = this.#feed.sheet(seatOnShow(this.#feed.seating), draft)
    if (!sheet) throw new Mistake('There is no sheet to fill in just now.')
    return sheet
  }

  #steps(steps: SentStep[]): PlanStep[] {
    return steps.map((step) => ({ ...step, action: checkedAction(this.#match.parts, step.action) }))
  }
}
