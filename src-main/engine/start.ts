import type { Seat } from './game.ts'
import type { Entry } from './reference.ts'
import { dot, softmax } from './softmax.ts'
import { listed } from './words.ts'

export const handicapSteps = 3

/** How a game opens, where it departs from the printed deal. Bots are never sent it. */
export interface Start {
  /** By seat, the step of its open handicap, which is a head start. 0 is none. */
  handicaps: number[]
  /** A scenario's position and stacked decks, as its file has them. The game's own schema has passed it. */
  position?: unknown
}

/** How a table stands before the deal, among equal players. */
export interface Odds {
  /** By seat, its chance of winning. */
  chances: number[]
  /** A sentence on what the deal will add, where that matters. */
  note: string | null
}

/** What a seat's handicap gives it, from a game's list for the steps. Undefined if it has none. */
export function handicapOf<Gift>(
  start: Start | undefined,
  seat: Seat,
  gifts: readonly Gift[],
): Gift | undefined {
  return gifts[(start?.handicaps[seat] ?? 0) - 1]
}

/** For the Rules screen. */
export function handicapsEntry(gifts: readonly number[], what: string): Entry {
  return {
    id: 'handicaps',
    title: 'Handicaps',
    paragraphs: [
      `Any seat, a person’s or a bot’s, can be given a head start of ${listed(gifts.map(String), 'or')} ${what}. It is chosen on the New game screen, and the whole table is told.`,
      'Handicaps are ours, and are not in the rulebook.',
    ],
  }
}

/** Each seat's chance of winning, by a fitted weight for each sign of its start. */
export function chancesBy<Sign extends string>(
  weights: Record<Sign, number>,
  seats: readonly Record<Sign, number>[],
): number[] {
  const names = Object.keys(weights) as Sign[]
  const inOrder = (named: Record<Sign, number>) => names.map((name) => named[name])
  return softmax(seats.map((signs) => dot(inOrder(weights), inOrder(signs))))
}
