import type { Seat } from '../../engine/game.ts'
import { unlessDamaged } from '../../saves/failures.ts'
import { hasConceded } from '../../saves/marks.ts'
import type { Snapshot } from '../../saves/records.ts'
import type { Saves } from '../../saves/saves.ts'
import type { Match } from '../match/match.ts'
import { stoppedAlone, tableResult } from '../match/table-result.ts'
import type { TableUpdate } from '../messages/table.ts'

/** How a finished game ended, with each score line by line. */
export function resultOf({ history }: Saves, { parts, snapshot, slot }: Match): TableUpdate['result'] {
  const result = tableResult(parts, snapshot)
  if (!result) return null
  const view = parts.game.view(snapshot.state, 'spectator')
  const events = unlessDamaged(() => history.events(slot.id))
  const scorecards = result.scores.map((amount, seat) => {
    const card = events
      ? parts.presenter.scorecard(view, events, seat)
      : { lines: [{ label: 'Total', amount }], note: "Part of this game's history is damaged." }
    const note = whyCutShort(snapshot, seat)
    return note ? { ...card, note } : card
  })
  return { ...result, scorecards }
}

function whyCutShort(snapshot: Snapshot, seat: Seat): string | null {
  if (hasConceded(snapshot, seat)) return 'Conceded, and so ranks last.'
  return seat === stoppedAlone(snapshot) ? 'Against bots alone, a game cut short is never a win.' : null
}
