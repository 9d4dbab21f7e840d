import type { GameAction, GameEvent, Seat, Viewer } from '../../engine/game.ts'
import { levelInfo, type Level } from '../../engine/levels.ts'
import { at } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { StandingOrder } from '../../engine/presenter.ts'
import type { Report } from '../../engine/report.ts'
import { Overtaken, unlessDamaged } from '../../saves/failures.ts'
import type { Change, Move, Plan, Snapshot } from '../../saves/records.ts'
import type { Saves } from '../../saves/saves.ts'
import type { Slot } from '../../saves/slots.ts'
import { tellAll } from './listeners.ts'
import { announce, play } from './steps.ts'
import { copyNote, OwedNote } from './owed-note.ts'
import { partsOf, type Parts } from './parts.ts'
import { stopOf, withPlan } from './plans.ts'
import { placedFrom, placedIn, type PlacedStep } from './placed-steps.ts'
import { replayRound } from './redo.ts'
import { playRun } from './run.ts'
import { followOrders, moveBefore, withOrders, type OrderChange } from './standing-orders.ts'
import { sheetUndone, undone } from './undo.ts'

/** What the log gained: it is cut back to the id `from`, and then these steps follow. */
export interface News {
  from: number
  steps: PlacedStep[]
}

/** A game in progress. Every change is committed first, and only then kept and told. */
export class Match {
  readonly parts: Parts
  readonly owedNote: OwedNote
  readonly #saves: Saves
  readonly #report: Report
  readonly #listeners = new Set<(news: News) => void>()
  #slot: Slot
  /** Lifting the curtain asks for these more than once. */
  #recent: { slot: Slot; steps: PlacedStep[] } | null = null
  #trouble: string | null = null
  #lastRound: { before: number; events: GameEvent[] } | null = null

  constructor(saves: Saves, id: string, report: Report) {
    this.#report = report
    this.#saves = saves
    this.#slot = saves.slots.load(id)
    this.parts = partsOf(this.#slot.snapshot)
    this.owedNote = new OwedNote(saves.dataDir, id)
  }

  get slot(): Slot {
    return this.#slot
  }

  get snapshot(): Snapshot {
    return this.#slot.snapshot
  }

  get toAct(): Seat | null {
    return this.parts.game.toAct(this.snapshot.state)
  }

  /** Why play is held up, if it is. */
  get trouble(): string | null {
    return this.#trouble
  }

  /** Returns the way to stop listening. */
  listen(listener: (news: News) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** The last two rounds, for a page that has just sat down. */
  recentNews(): News {
    if (this.#recent?.slot !== this.#slot) {
      const numbers = this.#saves.history.rounds(this.#slot.id).slice(-2)
      this.#recent = { slot: this.#slot, steps: numbers.flatMap((number) => this.stepsOf(number)) }
    }
    const { steps } = this.#recent
    return { from: steps[0]?.at ?? 0, steps }
  }

  /** The events of the round before this one. If they cannot be read, there are none. */
  lastRound(): readonly GameEvent[] {
    const { round } = this.snapshot
    if (this.#lastRound?.before !== round) {
      const stored =
        round > 1 ? unlessDamaged(() => this.#saves.history.round(this.#slot.id, round - 1)) : null
      this.#lastRound = { before: round, events: stored?.steps.flatMap(({ events }) => events) ?? [] }
    }
    return this.#lastRound.events
  }

  stepsOf(number: number): PlacedStep[] {
    const round = this.#saves.history.round(this.#slot.id, number)
    return placedIn(round, replayRound(this.parts, round))
  }

  checkRevision(revision: number): void {
    if (revision !== this.snapshot.revision) throw new Mistake('That decision is no longer open.')
  }

  /** A person's action, with the standing order that they start along with it. */
  act(seat: Seat, action: GameAction, keep?: StandingOrder): void {
    this.#tellOwedNote()
    const from = keep ? withOrders(this.snapshot, seat, { start: [keep], cancel: [] }) : this.snapshot
    const sent: Move = { seat, action, by: 'person' }
    const opening = keep && this.parts.orders.opening?.(keep, this.parts.game.view(from.state, seat))
    // The move as sent must be legal too, since the order may come to make it.
    if (opening) play(this.parts, from, sent)
    const move = opening ? { ...sent, action: opening } : sent
    const direct = play(this.parts, from, move)
    const slipped = moveBefore(this.parts, from, move)
    if (!slipped) {
      this.advance([direct])
      return
    }
    const first = play(this.parts, from, slipped)
    this.advance([first, play(this.parts, first.snapshot, move)])
  }

  actRun(seat: Seat, actions: readonly GameAction[]): void {
    this.#tellOwedNote()
    this.advance(playRun(this.parts, this.snapshot, seat, actions))
  }

  /** Stores a seat's plan with the orders that it starts, and plays what is due. Until then the revision stays. */
  plan(seat: Seat, plan: Plan, keep: StandingOrder[]): void {
    this.#tellOwedNote()
    const planned = withPlan(withOrders(this.snapshot, seat, { start: keep, cancel: [] }), seat, plan)
    const stuck =
      plan.stop === null &&
      followOrders(this.parts, planned).length === 0 &&
      stopOf(this.parts, planned, seat)
    if (stuck) throw new Mistake(stuck)
    this.advance([], planned)
  }

  changeOrders(seat: Seat, change: OrderChange): void {
    this.#tellOwedNote()
    this.advance([], withOrders(this.snapshot, seat, change))
  }

  /** Gives a person's seat to a bot, or with null gives it back. */
  handOver(seat: Seat, bot: Level | null): void {
    const player = at(this.snapshot.seats, seat)
    if (this.snapshot.outcome) throw new Mistake('The game is over.')
    if (player.bot === bot) return
    const note = bot
      ? `The ${levelInfo[bot].name} AI now plays for ${player.name}.`
      : `${player.name} is back in the seat.`
    this.reseat(seat, { bot }, note)
  }

  /** Who can see a hand is everyone's business, so each such change is told in the log while the game lasts. */
  reseat(seat: Seat, change: Partial<Snapshot['seats'][number]>, note: string): void {
    const { seats, outcome } = this.snapshot
    const changed = { ...this.snapshot, seats: seats.with(seat, { ...at(seats, seat), ...change }) }
    if (outcome) this.advance([], changed)
    else this.advance([announce(changed, note)])
  }

  endGuide(): void {
    this.advance([], { ...this.snapshot, guided: false })
  }

  /** `whole` takes back all that was played from one sheet. */
  undo(seat: Viewer, whole = false): void {
    const round = this.#saves.history.round(this.#slot.id, this.snapshot.round)
    const earlier = (whole ? sheetUndone : undone)(this.parts, this.snapshot, seat, round)
    this.#commit(() => this.#saves.slots.rewind(this.#slot, earlier), { from: earlier.logged, steps: [] })
  }

  /** Commits the changes along with whatever plans and standing orders then do, so no page sees a decision that is not asked. */
  advance(changes: Change[], reached = changes.at(-1)?.snapshot ?? this.snapshot): void {
    const ordered = followOrders(this.parts, reached)
    const all = [...changes, ...ordered]
    const latest = ordered.at(-1)?.snapshot ?? reached
    const news = { from: this.snapshot.logged, steps: placedFrom(this.snapshot, all) }
    this.#commit(() => this.#saves.slots.advance(this.#slot, all, latest), news)
  }

  holdUp(trouble: string | null): void {
    this.#trouble = trouble
    this.#tell({ from: this.snapshot.logged, steps: [] })
  }

  /** Takes up what is on disk now, after a rename or another process's move. */
  reload(): void {
    const slot = this.#saves.slots.load(this.#slot.id)
    partsOf(slot.snapshot)
    this.#slot = slot
    this.#trouble = null
    this.#tell(this.recentNews())
  }

  /** No person plays on from a game whose export is unannounced. */
  #tellOwedNote(): void {
    if (!this.owedNote.isOwed || this.snapshot.outcome) return
    this.advance([announce(this.snapshot, copyNote('exported'))])
    this.owedNote.clear()
  }

  #commit(write: () => Slot, news: News): void {
    try {
      this.#slot = write()
    } catch (error) {
      if (error instanceof Overtaken) this.reload()
      throw error
    }
    this.#trouble = null
    this.#tell(news)
  }

  #tell(news: News): void {
    tellAll(this.#listeners, this.#report, news)
  }
}
