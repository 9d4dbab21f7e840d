import type { Action } from '../rules/moves/index.ts'

export interface Move {
  action: Action
  /** What it adds to the judge's worth, less what it hands to rivals. */
  gain: number
}

/** A move that is worth making, but only once every other has been made: an IPO could undo its point. */
export function afterAllElse(action: Action): Move {
  return { action, gain: Number.EPSILON }
}
