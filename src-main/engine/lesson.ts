import type { GameAction, RuleTypes, Seat } from './game.ts'
import type { Level } from './levels.ts'

/** What the guide says at one decision. */
export interface Tip {
  /** Counted from 1. At the last, the guide takes its leave. */
  step: number
  steps: number
  title: string
  text: string
  /** A legal move that the page drafts, for the learner to confirm or change. */
  action?: GameAction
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
