import type { Seat } from './game.ts'
import { at } from './lists.ts'

/** For each seat, how many have a higher score. */
export function placesBy(scores: readonly number[]): number[] {
  return scores.map((score) => scores.filter((other) => other > score).length)
}

/** A seat's score less the best rival's. */
export function marginOf(scores: readonly number[], seat: Seat): number {
  return at(scores, seat) - Math.max(...scores.toSpliced(seat, 1))
}
