import type { Habit } from '../../engine/coach.ts'
import type { Seat } from '../../engine/game.ts'
import type { SeatCard } from './table.ts'

/** One share of the final margin, in the game's score. */
export interface MarginPart {
  kind: 'start' | 'luck' | 'decisions' | 'orders' | 'standIn' | 'rival' | 'remainder'
  label: string
  note: string
  amount: number
}

export interface Split {
  /** With `leftOver`, they add up to the margin. */
  parts: MarginPart[]
  /** A remainder too small for a part of its own. */
  leftOver: number
}

export interface ChancePoint {
  frame: number
  /** The rounds played so far, with a fraction for the one under way. */
  round: number
  chance: number
}

/** The end of a stretch in which the chance swung. Its frame and its text are those of the step that did most. */
export interface TurningPoint extends ChancePoint {
  /** What it did to the chance of winning. */
  swing: number
  /** The number of the round that its frame is in, which may be before the stretch ends. */
  roundOfFrame: number
  text: string
}

export interface HabitCard extends Habit {
  count: number
  cost: number
}

/** A move set against Hard's. */
export interface Judgement {
  chosen: string
  better: string
  /** Why Hard would choose as it does. Null if the move was as good. */
  reason: string | null
  /** What it gave up of the margin, and of the chance of winning where that was measured. */
  cost: number
  chanceCost: number | null
  /** The figures in a sentence. */
  verdict: string
}

export interface Slip extends Judgement {
  /** The frame at which it was open. */
  frame: number
  round: number
  title: string
  /** The standing order that made the move. */
  order: string | null
}

export interface DecisionReport {
  /** How many were judged, and how many of them gave up nothing to speak of. */
  judged: number
  sound: number
  cost: number
  habits: HabitCard[]
  costliest: Slip[]
  praise: string[]
}

/** Why a finished game came out as it did for one seat. It is sent again as each part is found. */
export interface Debrief {
  id: string
  game: string
  /** The name of the scenario or challenge, if it was one. */
  scenario: string | null
  seats: SeatCard[]
  seat: Seat
  /** The winner, or for a winner the runner-up. The margin is over this seat. */
  rival: Seat
  margin: number
  headline: string
  summary: string | null
  course: ChancePoint[]
  turningPoints: TurningPoint[]
  dice: string[]
  decisions: DecisionReport | null
  split: Split | null
  /** From 0 to 1. */
  progress: number
  trouble: string | null
}
