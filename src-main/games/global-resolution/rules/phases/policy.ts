import { activeHand, type Play } from '../../model/play.ts'
import { activePlayer } from '../../model/queries.ts'
import type { Decision } from '../../model/state.ts'

/** A player whose cards are all unplayable is asked too: skipping them would tell the table so. */
export function askForPolicy({ state }: Play): Decision | null {
  return activePlayer(state).plays > 0 && activeHand(state).length > 0 ? { kind: 'policy' } : null
}
