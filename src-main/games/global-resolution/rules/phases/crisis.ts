import type { Play } from '../../model/play.ts'
import { activePlayer } from '../../model/queries.ts'
import type { Decision } from '../../model/state.ts'
import { flipCrisis } from '../crises/flip.ts'
import { askOrSettle, nextOnAgenda } from '../crises/respond.ts'

/** The new card comes first, then the player's older ones, then the global row. */
export function beginCrises(play: Play): Decision | null {
  const { state } = play
  for (const { type, card } of activePlayer(state).crises) if (type !== 'disaster') state.agenda.push(card)
  for (const { card } of state.globals) state.agenda.push(card)
  return continueCrises(play)
}

export function continueCrises(play: Play): Decision | null {
  const player = activePlayer(play.state)
  while (player.flips > 0) {
    player.flips--
    const flipped = flipCrisis(play)
    const decision = flipped && askOrSettle(play, flipped)
    if (decision) return decision
  }
  return nextOnAgenda(play)
}
