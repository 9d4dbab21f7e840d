import type { Seat } from './game.ts'
import { at } from './lists.ts'

/** For each seat, how many have a higher score. */
export function placesBy(scores: readonly number[]): number[] {
  return scores.map((score) => scores.filter((other) => other > score).length)
}

/** Figures that put the seats in order: the scores, with those who have conceded under them all, the earliest lowest. */
export function ranking(scores: readonly number[], conceded: readonly Seat[] = []): number[] {
  const floor = Math.min(...scores) - conceded.length
  return scores.map((score, seat) => (conceded.includes(seat) ? floor + conceded.indexOf(seat) : score))
}

/** A seat's score less the best rival's. */
export function marginOf(scores: readonly number[], seat: Seat): number {
  return at(scores, seat) - Math.max(...scores.toSpliced(seat, 1))
}
