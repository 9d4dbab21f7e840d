import type { Seat } from '../../engine/game.ts'
import type { Change, Round, Snapshot, Step } from '../../saves/records.ts'

/** A step with the state that it began from, which lets the log say why something happened. */
export interface PlacedStep extends Step {
  /** Left out where today's rules do not lead to the step. */
  before?: Snapshot['state']
  /** Who had conceded by then. */
  conceded?: readonly Seat[]
}

/** The steps of some changes that follow one another from a snapshot. */
export function placedFrom(start: Snapshot, changes: readonly Change[]): PlacedStep[] {
  return changes.map(({ step }, index) => {
    const { state, ending } = changes[index - 1]?.snapshot ?? start
    return { ...step, before: state, ...(ending && { conceded: ending.conceded }) }
  })
}

/** All of a stored round's steps, given as many of them as could be replayed. */
export function placedIn({ checkpoint, steps }: Round, replayed: readonly Change[]): PlacedStep[] {
  return [...placedFrom(checkpoint, replayed), ...steps.slice(replayed.length)]
}
