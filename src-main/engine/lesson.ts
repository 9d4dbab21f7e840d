import type { GameAction, RuleTypes, Seat } from './game.ts'
import type { Level } from './levels.ts'
import type { PlanStep } from './sheet.ts'

/** What the guide says at one decision. */
export interface Tip {
  /** Counted from 1. At the last, the guide takes its leave. */
  step: number
  steps: number
  title: string
  text: string
  /** A legal move that the page drafts, for the learner to confirm or change. */
  action?: GameAction
  /** What it says instead to a learner who plays on sheets. */
  onSheets?: SheetTip
}

export interface SheetTip extends Omit<Tip, 'action' | 'onSheets'> {
  /** The draft that the page fills the sheet with. */
  plan?: PlanStep[]
}

/** A guided first game: an ordinary game with a fixed deal, and a word at each of the learner's decisions. */
export interface Lesson<T extends RuleTypes = RuleTypes> {
  seed: string
  sides: string[]
  learner: Seat
  opponent: Level
  /** For the learner's view at their own decision, and their moves so far. They may have ignored every tip. */
  tip(view: T['view'], moves: readonly T['action'][]): Tip
}
