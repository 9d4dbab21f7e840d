import type { Seat, Viewer } from '../engine/game.ts'
import type { Level } from '../engine/levels.ts'
import { at } from '../engine/lists.ts'
import { Mistake } from '../engine/mistake.ts'
import type { StandingOrder } from '../engine/presenter.ts'
import type { Preview } from '../engine/prompt.ts'
import { unlessDamaged } from '../saves/failures.ts'
import type { Saves } from '../saves/saves.ts'
import { checked } from './checked.ts'
import type { Match, News } from './match.ts'
import { turnRefusal } from './moves.ts'
import type { LogPage, TableUpdate } from './screens.ts'
import { orderCards } from './standing-orders.ts'
import { audienceOf, decisionFor, logEntries, positionFor } from './table-update.ts'
import { undoRefusal } from './undo.ts'

/** One page's place at a match: the seats that it holds, and so what it may see and do. */
export class Table {
  readonly match: Match
  readonly #saves: Saves
  readonly #seats: readonly Seat[]
  readonly #stopListening: () => void

  constructor(saves: Saves, match: Match, seats: readonly Seat[], show: (update: TableUpdate) => void) {
    this.match = match
    this.#saves = saves
    this.#seats = seats
    show(this.#update(match.recentNews()))
    this.#stopListening = match.listen((news) => {
      show(this.#update(news))
    })
  }

  leave(): void {
    this.#stopListening()
  }

  act(revision: number, action: unknown, keep: unknown): void {
    const seat = this.seatToAct(revision)
    this.match.act(seat, this.#action(action), keep === undefined ? undefined : this.#order(keep))
  }

  preview(revision: number, action: unknown): Preview<StandingOrder> {
    const seat = this.seatToAct(revision)
    const { parts, snapshot } = this.match
    const view = parts.game.view(snapshot.state, seat)
    return parts.presenter.preview(view, this.#action(action), audienceOf(snapshot, seat))
  }

  undo(revision: number): void {
    this.match.checkRevision(revision)
    this.match.undo(this.#seat())
  }

  changeOrders(start: unknown[], cancel: string[]): void {
    this.match.changeOrders(this.#seat(), { start: start.map((order) => this.#order(order)), cancel })
  }

  handOver(bot: Level | null): void {
    this.match.handOver(this.#seat(), bot)
  }

  /** The log of the round that ends just before an id. */
  log(before: number): LogPage {
    if (before === 0) return { entries: [], from: 0 }
    const { parts, snapshot, slot } = this.match
    const { history } = this.#saves
    const { steps } = history.round(slot.id, history.roundHolding(slot.id, before - 1))
    const entries = logEntries(parts, steps, audienceOf(snapshot, this.#viewer()))
    return { entries: entries.filter(({ id }) => id < before), from: steps[0]?.at ?? snapshot.logged }
  }

  #viewer(): Viewer {
    return this.#seats.find((seat) => seat === this.match.toAct) ?? this.#seats[0] ?? 'spectator'
  }

  #seat(): Seat {
    const viewer = this.#viewer()
    if (viewer === 'spectator') throw new Mistake('You are watching this game, and hold no seat in it.')
    return viewer
  }

  /** The seat that this page may answer for, at the decision that it names. */
  seatToAct(revision: number): Seat {
    this.match.checkRevision(revision)
    const seat = this.#seat()
    const refusal = turnRefusal(this.match.parts, this.match.snapshot, seat)
    if (refusal) throw new Mistake(refusal)
    if (at(this.match.snapshot.seats, seat).bot)
      throw new Mistake('A bot is playing this seat. Take it back first.')
    return seat
  }

  #action(action: unknown) {
    return checked(this.match.parts.module.schemas.action, action, 'action')
  }

  #order(order: unknown) {
    return checked(this.match.parts.module.schemas.order, order, 'standing order')
  }

  #update({ from, steps }: News): TableUpdate {
    const { parts, snapshot, slot, trouble } = this.match
    const viewer = this.#viewer()
    return {
      id: slot.id,
      name: slot.name,
      campaign: slot.place?.campaign ?? null,
      ...positionFor(parts, snapshot, viewer),
      decision: decisionFor(parts, snapshot, viewer),
      log: { from, entries: logEntries(parts, steps, audienceOf(snapshot, viewer)) },
      undoRefusal: undoRefusal(snapshot, viewer),
      orders: viewer === 'spectator' ? [] : orderCards(parts, snapshot, viewer),
      trouble,
      result: this.#result(),
    }
  }

  #result(): TableUpdate['result'] {
    const { parts, snapshot, slot } = this.match
    const result = parts.game.result(snapshot.state)
    if (!result) return null
    const view = parts.game.view(snapshot.state, 'spectator')
    const record = unlessDamaged(() => this.#saves.slots.record(slot.id))
    const events = record?.rounds.flatMap(({ steps }) => steps.flatMap((step) => step.events))
    const scorecards = result.scores.map((amount, seat) =>
      events
        ? parts.presenter.scorecard(view, events, seat)
        : { lines: [{ label: 'Total', amount }], note: "Part of this game's history is damaged." },
    )
    return { ...result, scorecards }
  }
}
