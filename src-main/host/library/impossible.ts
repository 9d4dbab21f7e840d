import { Mistake } from '../../engine/mistake.ts'
import { mapInTurns, type Pause } from '../../engine/pause.ts'
import { restartsIn, type GameRecord, type Snapshot } from '../../saves/records.ts'
import { partsFor } from '../match/parts.ts'

/** A position that no play could have led to. */
export interface Impossibility {
  round: number
  /** A sentence. */
  cause: string
}

/** Holds the snapshot, every checkpoint and every restart to the game's invariants. */
export async function impossibilityIn(record: GameRecord, pause: Pause): Promise<Impossibility | null> {
  const positions = [
    record.snapshot,
    ...record.rounds.flatMap((each) => [each.checkpoint, ...restartsIn(each)]),
  ]
  const found = await mapInTurns(positions, pause, (position) => {
    const cause = causeIn(position)
    return cause === null ? [] : [{ round: position.round, cause }]
  })
  return found.flat()[0] ?? null
}

/** A state of the wrong shape is damage, which is for `verifyGame` to find. */
function causeIn({ game, setup, state }: Snapshot): string | null {
  try {
    const { module } = partsFor(game, setup)
    const issues = module.schemas.state(setup).safeParse(state).error?.issues ?? []
    // A schema may itself insist on the invariants without which play cannot go on.
    const wellFormed = issues.every(({ code, path }) => code === 'custom' && path.length === 0)
    return wellFormed ? module.brokenInvariant(setup, state) : null
  } catch (error) {
    if (error instanceof Mistake) return null
    throw error
  }
}
