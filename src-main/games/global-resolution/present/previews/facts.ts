import type { Seat } from '../../../../engine/game.ts'
import { at } from '../../../../engine/lists.ts'
import type { Audience } from '../../../../engine/presenter.ts'
import type { Fact } from '../../../../engine/prompt.ts'
import type { Tone } from '../../../../engine/sentence.ts'
import { lowestScore, STAT_NAMES, type Stats } from '../../content/stats.ts'
import type { Change } from '../../model/events.ts'
import { activePlayer } from '../../model/queries.ts'
import type { View } from '../../model/view.ts'

/** Such as "ECO 14 → 11, SOC 9 → 12", or nothing if the seat's scores stay as they are. */
function scoresText(view: View, seat: Seat, changes: readonly Change[]): string {
  const before = at(view.players, seat)
  const after = scoresAfter(view, seat, changes)
  const stats = new Set(changes.filter((change) => change.seat === seat).map(({ stat }) => stat))
  return [...stats].map((stat) => `${STAT_NAMES[stat].short} ${before[stat]} → ${after[stat]}`).join(', ')
}

export function ownScores(view: View, label: string, changes: readonly Change[]): Fact[] {
  const value = scoresText(view, view.seat, changes)
  return value ? [{ label, value }] : []
}

export function rivalScores(
  view: View,
  rival: Seat,
  changes: readonly Change[],
  { names }: Audience,
): Fact[] {
  const value = scoresText(view, rival, changes)
  return value ? [{ label: at(names, rival), value }] : []
}

/** `endings` holds the changes of each way in which the action can turn out. */
export function lowestTraitFact(view: View, endings: readonly Change[][], label = 'Lowest trait'): Fact {
  const before = lowestScore(activePlayer(view))
  const afters = endings.map((changes) => lowestScore(scoresAfter(view, view.seat, changes)))
  const [worst, best] = [Math.min(...afters), Math.max(...afters)]
  if (worst === before && best === before) return { label, value: `stays ${before}` }
  const after = worst === best ? String(best) : `between ${worst} and ${best}`
  return { label, value: `${before} → ${after}`, tone: toneOf(worst - before, best - before) }
}

function scoresAfter(view: View, seat: Seat, changes: readonly Change[]): Stats {
  const stats: Stats = { ...at(view.players, seat) }
  for (const change of changes) if (change.seat === seat) stats[change.stat] = change.to
  return stats
}

function toneOf(worst: number, best: number): Tone {
  if (worst >= 0) return 'good'
  return best <= 0 ? 'bad' : 'neutral'
}
