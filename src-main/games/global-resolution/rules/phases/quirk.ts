import type { Play } from '../../model/play.ts'
import { activePlayer } from '../../model/queries.ts'
import type { Decision } from '../../model/state.ts'
import { rollOnTable } from '../effects.ts'
import { askToDiscard } from './discard.ts'

export function rollQuirk(play: Play): Decision | null {
  const quirk = rollOnTable(play, activePlayer(play.state).nation, [], { source: 'quirk', card: null })
  return quirk.discards ? askToDiscard(play, 1) : null
}
