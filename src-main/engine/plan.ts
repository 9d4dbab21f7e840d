import type { RuleTypes, Seat } from './game.ts'
import type { Audience } from './presenter.ts'
import type { PlanStep, RowName, Sheet } from './sheet.ts'

/** What a sheet is filled in from, besides the view. */
export interface Drafting<T extends RuleTypes = RuleTypes> {
  /** The player's own choices. Those for a question that is asked many times are taken in order. */
  draft: readonly PlanStep<T['action']>[]
  /** What the seat's standing orders would answer. */
  ordered(view: T['view']): T['action'] | null
  /** The events of the round before, as the seat saw them. */
  lastRound(): readonly T['event'][]
  audience: Audience
}

/** One action's effects, as a seat saw them. */
export interface Happening<T extends RuleTypes = RuleTypes> {
  before: T['view']
  events: readonly T['event'][]
  audience: Audience
}

/** A planned step that will put a question to another seat, such as an offer. That seat may answer it early. */
export interface Approach<T extends RuleTypes = RuleTypes> {
  /** Names who asks, and all that they ask. */
  key: string
  to: Seat
  label(audience: Audience): string
  /** The view that the other seat will be asked in, from the one that it has now. */
  foresee(view: T['view']): T['view']
}

/**
 * Lets a seat answer many questions on one sheet, whoever is to act. Each method is handed that
 * seat's view and nothing else, so a draft can reveal nothing. The rules never learn of plans.
 */
export interface Planner<T extends RuleTypes = RuleTypes> {
  /** Names the sheet that is the seat's next, such as "agenda 9". A plan lapses when this changes. */
  topic(view: T['view']): string | null
  /** For the seat that is to act. Null if no sheet holds its question. */
  question(view: T['view']): string | null
  /** From the spectator's view: how much of its next sheet a seat could decide now. It is `part` while a card is still to be turned up. */
  draftable(view: T['view'], seat: Seat): 'whole' | 'part' | null
  /** The approach that a seat's own plan holds, if it is legal as things stand. */
  approachIn(view: T['view'], steps: readonly PlanStep<T['action']>[]): Approach<T> | null
  /** For its two parties: the key of the approach that the open question answers. */
  openApproach(view: T['view']): string | null
  /** Null if there is nothing to draft. When the seat is asked, the first step is a legal answer. */
  sheet(view: T['view'], drafting: Drafting<T>): Sheet | null
  /** Answers each question of the sheet by `choose`, which is handed the view that the seat can expect there. */
  fill(view: T['view'], choose: (view: T['view']) => T['action']): PlanStep<T['action']>[]
  /** What the seat has just learnt that could change its plan, as a sentence. */
  news(happening: Happening<T>): string | null
  /** The row whose result an event tells, where that is worth watching. */
  rowOf(event: T['event']): RowName | null
}
