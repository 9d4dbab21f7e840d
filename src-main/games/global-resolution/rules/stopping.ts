import type { Stopping } from '../../../engine/stopping.ts'
import type { Types } from './types.ts'

export const stopping: Stopping<Types> = {
  refusal: ({ turn, lastTurn }) => (turn === lastTurn ? 'This is already the last turn.' : null),
  terms: 'after this turn',
  apply(state) {
    state.stopped = true
    // The last turn's End phase is shorter, and one that has begun must be the same for everyone.
    if (state.phase !== 'end') state.lastTurn = state.turn
  },
}
