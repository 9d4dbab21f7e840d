import type { Play } from '../play.ts'
import { rollOnTable } from '../resolve.ts'
import type { Decision } from '../state.ts'
import { activePlayer } from '../world.ts'
import { askToDiscard } from './discard.ts'

export function rollQuirk(play: Play): Decision | null {
  const quirk = rollOnTable(play, activePlayer(play.state).nation, [], { source: 'quirk', card: null })
  return quirk.discards ? askToDiscard(play, 1) : null
}
