import { SeededChance } from '../../engine/chance.ts'
import type { Viewer } from '../../engine/game.ts'
import type { Change, Snapshot } from '../../saves/records.ts'
import { freshSeed } from './new-game.ts'
import type { Parts } from './parts.ts'
import { announce } from './steps.ts'

/** A position that looks the same to the viewer, with all that they cannot see made up from the seed. */
export function redealt({ game }: Parts, { state }: Snapshot, viewer: Viewer, seed: string) {
  const chance = SeededChance.from(seed)
  return { state: game.imagine(game.view(state, viewer), chance), chance: chance.save(), seed }
}

/** Parts a game from the one that it was made from, so that it tells nothing of that one's future. It marks the game. */
export function restarted(parts: Parts, snapshot: Snapshot, viewer: Viewer): Change {
  const note = 'Play goes on from here with fresh dice, and the unseen cards reshuffled.'
  return announce(snapshot, note, redealt(parts, snapshot, viewer, freshSeed()))
}
