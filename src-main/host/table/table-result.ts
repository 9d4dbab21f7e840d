import { unlessDamaged } from '../../saves/failures.ts'
import type { Saves } from '../../saves/saves.ts'
import type { Match } from '../match/match.ts'
import type { TableUpdate } from '../messages/table.ts'

/** How a finished game ended, with each score line by line. */
export function resultOf({ history }: Saves, { parts, snapshot, slot }: Match): TableUpdate['result'] {
  const result = parts.game.result(snapshot.state)
  if (!result) return null
  const view = parts.game.view(snapshot.state, 'spectator')
  const events = unlessDamaged(() => history.events(slot.id))
  const scorecards = result.scores.map((amount, seat) =>
    events
      ? parts.presenter.scorecard(view, events, seat)
      : { lines: [{ label: 'Total', amount }], note: "Part of this game's history is damaged." },
  )
  return { ...result, scorecards }
}
