import type { GameAction, Seat, Viewer } from '../../engine/game.ts'
import { levelInfo, type Level } from '../../engine/levels.ts'
import { at } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { StandingOrder } from '../../engine/presenter.ts'
import type { Report } from '../../engine/report.ts'
import { Overtaken } from '../../saves/failures.ts'
import { hasConceded } from '../../saves/marks.ts'
import type { Plan } from '../../saves/plan-record.ts'
import type { Change, Snapshot } from '../../saves/records.ts'
import type { Saves } from '../../saves/saves.ts'
import type { Slot } from '../../saves/slots.ts'
import { curtainedIf, withCurtainKept } from './desktop.ts'
import { concede, newHolder, stopIfAgreed, voteOnStop } from './ending.ts'
import { tellAll } from './listeners.ts'
import { Log, type News } from './log.ts'
import { announce } from './steps.ts'
import { copyNote, OwedNote } from './owed-note.ts'
import { partsOf, type Parts } from './parts.ts'
import { givingWayTo, stopOf, withPlan } from './plans.ts'
import { placedFrom, type PlacedStep } from './placed-steps.ts'
import { playByHand, playRun } from './by-hand.ts'
import { followOrders, withOrders, type OrderChange } from './standing-orders.ts'
import { sheetUndone, undone } from './undo.ts'

type SeatChange = Partial<Snapshot['seats'][number]>

/** A game in progress. Every change is committed first, and only then kept and told. */
export class Match {
  readonly parts: Parts
  readonly owedNote: OwedNote
  readonly #saves: Saves
  readonly #report: Report
  readonly #listeners = new Set<(news: News) => void>()
  readonly #log: Log
  #slot: Slot
  #trouble: string | null = null

  constructor(saves: Saves, id: string, report: Report) {
    this.#report = report
    this.#saves = saves
    this.#slot = saves.slots.load(id)
    this.parts = partsOf(this.#slot.snapshot)
    this.owedNote = new OwedNote(saves.dataDir, id)
    this.#log = new Log(saves.history, this.parts)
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
    return this.#log.recent(this.#slot)
  }

  /** The steps of the round that holds a log id. */
  roundHolding(id: number): PlacedStep[] {
    return this.#log.roundHolding(this.#slot, id)
  }

  checkRevision(revision: number): void {
    if (revision !== this.snapshot.revision) throw new Mistake('That decision is no longer open.')
  }

  /** A person's action, with the standing order that they start along with it. */
  act(seat: Seat, action: GameAction, keep?: StandingOrder): void {
    this.#tellOwedNote()
    this.advance(playByHand(this.parts, this.snapshot, { seat, action, by: 'person' }, keep))
  }

  actRun(seat: Seat, actions: readonly GameAction[]): void {
    this.#tellOwedNote()
    this.advance(playRun(this.parts, this.snapshot, seat, actions))
  }

  /** Stores a seat's plan with the orders that it starts, and plays what is due. Until then the revision stays. */
  plan(seat: Seat, plan: Plan, keep: StandingOrder[]): void {
    this.#tellOwedNote()
    const planned = withPlan(withOrders(this.snapshot, seat, { start: keep, cancel: [] }), seat, plan)
    const played = followOrders(this.parts, planned)
    const stuck = plan.stop === null && played.length === 0 && stopOf(this.parts, planned, seat)
    if (stuck) throw new Mistake(stuck)
    this.advance(played, played.at(-1)?.snapshot ?? planned)
  }

  /** Keeps what a person has answered early, and plays it if it is due. */
  answerEarly(answered: () => Snapshot): void {
    this.#tellOwedNote()
    this.advance([], answered())
  }

  changeOrders(seat: Seat, change: OrderChange): void {
    this.#tellOwedNote()
    const changed = withOrders(this.snapshot, seat, change)
    this.advance([], givingWayTo(this.parts, changed, seat, change.start))
  }

  /** Gives a person's seat to a bot, or with null gives it back. */
  handOver(seat: Seat, bot: Level | null): void {
    const player = at(this.snapshot.seats, seat)
    if (this.snapshot.outcome) throw new Mistake('The game is over.')
    if (player.bot === bot) return
    if (!bot && hasConceded(this.snapshot, seat))
      throw new Mistake(`${player.name} has conceded, so the AI plays the seat to the end.`)
    const note = bot
      ? `The ${levelInfo[bot].name} AI now plays for ${player.name}.`
      : `${player.name} is back in the seat.`
    this.#changeSeat(seat, { bot }, (changed) => announce(changed, note))
  }

  /** The seat changes hands. */
  reseat(seat: Seat, change: SeatChange, note: string): void {
    this.#changeSeat(seat, change, (changed) => newHolder(this.parts, changed, seat, note))
  }

  /** Who can see a hand is everyone's business, so each such change is told in the log while the game lasts. */
  #changeSeat(seat: Seat, change: SeatChange, tell: (changed: Snapshot) => Change): void {
    const { seats, outcome } = this.snapshot
    const before = at(seats, seat)
    // The last place stays with whoever conceded, even once they have left.
    const kept = hasConceded(this.snapshot, seat) && { name: before.name, bot: change.bot ?? before.bot }
    const player = { ...before, ...change, ...kept }
    const changed = withCurtainKept(this.snapshot, { ...this.snapshot, seats: seats.with(seat, player) })
    const told = tell(changed)
    if (outcome) this.advance([], changed)
    else this.advance([told, ...stopIfAgreed(this.parts, told.snapshot)])
  }

  /** Hangs a curtain before a hand that is now alone on its device, or takes it down. */
  setCurtain(seat: Seat, hangs: boolean): void {
    const { seats } = this.snapshot
    const player = at(seats, seat)
    if (hangs === (player.curtained ?? false)) return
    this.advance([], { ...this.snapshot, seats: seats.with(seat, curtainedIf(hangs, player)) })
  }

  concede(seat: Seat): void {
    this.advance(concede(this.parts, this.snapshot, seat))
  }

  voteOnStop(held: readonly Seat[], agrees: boolean): void {
    this.advance(voteOnStop(this.parts, this.snapshot, held, agrees))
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
    const before = this.#slot
    try {
      this.#slot = write()
    } catch (error) {
      if (error instanceof Overtaken) this.reload()
      throw error
    }
    this.#log.follow(before, this.#slot, news)
    this.#trouble = null
    this.#tell(news)
  }

  #tell(news: News): void {
    tellAll(this.#listeners, this.#report, news)
  }
}
