import type { Chance } from './chance.ts'
import type { RuleTypes, Seat } from './game.ts'
import { sum } from './lists.ts'

/** A kind of slip. Those with one title are one habit. */
export interface Habit {
  /** Follows "You", such as "left a card play unused". */
  title: string
  /** What to do instead. */
  advice: string
  /** A key into the game's icons. */
  icon: string
}

/** What a game gives the debrief and Hint. Every figure is in the game's own score. */
export interface Coach<T extends RuleTypes = RuleTypes> {
  /** The least cost of one decision that is worth a word. */
  slip: number
  /** How far a seat can expect to finish ahead of these rivals' mean, if Hard plays an unfinished game on for all. */
  margin(state: T['state'], seat: Seat, rivals: readonly Seat[]): number
  /** Shuffles the face-down decks of a state, so that a draw can be set against its average. */
  reshuffle(state: T['state'], chance: Chance): void
  /** A few legal moves that differ from this one in more than their order. */
  alternatives(view: T['view'], action: T['action']): T['action'][]
  /** What a legal move adds to the margin, beside the others of its decision. Null where only rollouts can tell. */
  worth(view: T['view'], action: T['action']): number | null
  /** True once a rollout that began at the view has gone far enough to be valued. */
  settled(start: T['view'], state: T['state']): boolean
  habit(view: T['view'], chosen: T['action'], better: T['action']): Habit
  /** A few words on what mattered most among the events of one step, and whose doing or lot it was. */
  highlight(events: readonly T['event'][]): { seat: Seat; text: string } | null
  /** A sentence for each way in which a seat's own dice or cards can be set against the odds. */
  dice(events: readonly T['event'][], seat: Seat): string[]
}

export function marginOver(scoreOf: (seat: Seat) => number, seat: Seat, rivals: readonly Seat[]): number {
  return scoreOf(seat) - sum(rivals.map(scoreOf)) / rivals.length
}

/** How a total stands to its mean, in standard deviations, as words to end a sentence with. */
export function runOfLuck(deviations: number): string {
  const size = Math.abs(deviations)
  if (size < 1.3) return 'an ordinary run'
  return `${size < 2.3 ? 'a' : 'a very'} ${deviations > 0 ? 'lucky' : 'poor'} run`
}
