import type { Seat } from '../../engine/game.ts'

/** The time that one person has for the decision before them, as it stood when it was sent. */
export interface Countdown {
  seat: Seat
  leftMs: number
  isRunning: boolean
  /** Their time is nearly up. */
  isWarned: boolean
}

/** A game's clock. It is the same for every page. */
export interface ClockCard {
  /** For each decision. */
  seconds: number
  paused: boolean
  countdowns: Countdown[]
}
