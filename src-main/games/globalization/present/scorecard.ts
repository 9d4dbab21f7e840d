import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import type { Scorecard } from '../../../engine/presenter.ts'
import { money } from '../content/figures.ts'
import type { Event } from '../model/events.ts'
import { holdingsOf, netWorthLines } from '../model/net-worth.ts'
import { handOf } from '../model/queries.ts'
import type { Ruleset } from '../model/ruleset.ts'
import type { View } from '../model/view.ts'
import { qualifies } from '../rules/result.ts'

export function scorecard(ruleset: Ruleset, view: View, events: readonly Event[], seat: Seat): Scorecard {
  const holdings = holdingsOf(view, seat, handOf(view, seat))
  const lines = netWorthLines(ruleset, holdings).map(({ label, amount }) => ({ label, amount }))
  const notes = [...handicapNote(events, seat), ...faultNote(view, seat)]
  return notes.length > 0 ? { lines, note: notes.join(' ') } : { lines }
}

function handicapNote(events: readonly Event[], seat: Seat): string[] {
  return events.flatMap((event) =>
    event.type === 'drew' && event.reason === 'handicap' && event.seat === seat
      ? [`Started with ${event.count} extra cards, as a handicap.`]
      : [],
  )
}

function faultNote(view: View, seat: Seat): string[] {
  const player = at(view.players, seat)
  if (qualifies(player)) return []
  const fault = player.defaulted ? 'Could not meet the final expenses' : `Ended ${money(player.debt)} in debt`
  return [
    view.players.some(qualifies)
      ? `${fault}, so could not win.`
      : `${fault}. Nobody qualified, so net worth alone decided.`,
  ]
}
