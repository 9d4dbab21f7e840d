import { at } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import { hasStandIn, isLost } from '../../saves/lost.ts'
import {
  idsUsedBy,
  type Change,
  type GameRecord,
  type Round,
  type Snapshot,
  type Step,
} from '../../saves/records.ts'
import { partsOf, type Parts } from './parts.ts'
import { replayRound } from './redo.ts'

export interface Position {
  snapshot: Snapshot
  /** Why the snapshot is an earlier one: today's rules do not lead here, or the moves that did were not kept, or are lost. */
  held: 'rules' | 'unkept' | 'lost' | null
}

/** A saved game as frames: the position after each of its steps. */
export class Past {
  readonly record: GameRecord
  readonly parts: Parts
  /** For each frame, the step that led to it and where that stands in the record. */
  readonly steps: { step: Step; round: number; index: number }[]
  readonly #replayed = new Map<number, Change[]>()

  constructor(record: GameRecord) {
    this.record = record
    this.parts = partsOf(record.snapshot)
    this.steps = record.rounds.flatMap(({ steps }, round) =>
      steps.map((step, index) => ({ step, round, index })),
    )
  }

  position(frame: number): Position {
    const { snapshot, rounds } = this.record
    const place = this.steps[frame]
    if (!place) throw new Mistake('The game has no such moment.')
    if (frame === this.steps.length - 1) return { snapshot, held: null }
    const { round, index } = place
    const { round: next } = at(this.steps, frame + 1)
    const { checkpoint } = at(rounds, next)
    // A checkpoint that stands in for a lost one is a later position, so the board waits until it is reached.
    if (place.step.at + idsUsedBy(place.step) < checkpoint.logged && hasStandIn(at(rounds, next)))
      return { snapshot: frame > 0 ? this.position(frame - 1).snapshot : checkpoint, held: 'lost' }
    if (next !== round) return { snapshot: checkpoint, held: null }

    const changes = this.changesIn(round)
    const reached = changes[index] ?? changes.at(-1)
    const stop = at(rounds, round).steps[changes.length]
    const whyStopped = stop && isLost(stop) ? 'lost' : 'rules'
    const held = index >= changes.length ? whyStopped : isUnkept(at(rounds, round), index) ? 'unkept' : null
    return { snapshot: reached?.snapshot ?? at(rounds, round).checkpoint, held }
  }

  protected changesIn(round: number): Change[] {
    const changes = this.#replayed.get(round) ?? replayRound(this.parts, at(this.record.rounds, round))
    this.#replayed.set(round, changes)
    return changes
  }
}

/** Whether a step with neither its move nor its position has come since the last known position. */
function isUnkept({ checkpoint, steps }: Round, index: number): boolean {
  const last = steps.slice(0, index + 1).findLast(({ move, note, restart }) => restart ?? (!move && !note))
  return last !== undefined && !last.restart && last.at >= checkpoint.logged
}
