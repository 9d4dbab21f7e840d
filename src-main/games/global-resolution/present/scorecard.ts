import type { Seat } from '../../../engine/game.ts'
import { at, sum } from '../../../engine/lists.ts'
import type { Scorecard } from '../../../engine/presenter.ts'
import type { Event, Source } from '../model/events.ts'
import type { View } from '../model/view.ts'

const SOURCE_LABELS: Record<Source, string> = {
  prestige: 'Lowest trait, turn by turn',
  development: 'Development cards',
  quirk: 'Quirks',
  growth: 'Growth',
  war: 'Wars',
  peace: 'Peace talks',
  aid: 'Humanitarian aid',
  technology: 'Technology',
  environment: 'Environmental opportunities',
  living: 'Standard of living',
  crime: 'Crime',
  economic: 'Economic crises',
  disaster: 'Disasters',
  scandal: 'Scandals',
  embarrassment: 'Embarrassments',
}

export function scorecard(view: View, events: readonly Event[], seat: Seat): Scorecard {
  const handicap = events.flatMap((event) =>
    event.type === 'handicap' && event.seat === seat ? [{ label: 'Handicap', amount: event.prestige }] : [],
  )
  const bySource = Object.entries(SOURCE_LABELS).map(([source, label]) => ({
    label,
    amount: prestigeFrom(source, events, seat),
  }))
  const earned = [...handicap, ...bySource].filter(({ amount }) => amount !== 0)
  const start = at(view.players, seat).prestige - sum(earned.map(({ amount }) => amount))
  return { lines: [{ label: 'Starting prestige', amount: start }, ...earned] }
}

function prestigeFrom(source: string, events: readonly Event[], seat: Seat): number {
  const changes = events.flatMap((event) =>
    'changes' in event && event.source === source ? event.changes : [],
  )
  return sum(
    changes.filter((change) => change.seat === seat && change.stat === 'prestige').map(({ by }) => by),
  )
}
