import { best } from '../../../../engine/lists.ts'
import { afterEffects } from '../../bot/effects.ts'
import { scoresOf, worth, type Outlook } from '../../bot/outlook.ts'
import type { Effect } from '../../content/effects.ts'
import { CONVERSION } from '../../content/limits.ts'
import { TRAITS, type Stats } from '../../content/stats.ts'

/** The conversions still to come in a turn, with what they leave and what they add to a plan's worth. */
interface Run {
  count: number
  stats: Stats
  gain: number
}

/**
 * The best run of conversions, each from the highest trait to the lowest, that could follow a step of
 * growth. Where two traits share last place, no single conversion raises the income, but a run does.
 * `planned` is what the turn's cards will leave, and the cards come after any conversion.
 */
export function conversionsAfter(outlook: Outlook, planned: Stats, growth: readonly Effect[]): Run {
  const start = afterEffects(outlook, planned, growth)
  let run: Run = { count: 0, stats: start, gain: 0 }
  if (!outlook.view.ruleset.convertsAgain || !outlook.judgement.plansTurn || growth.length === 0) return run
  const before = worth(outlook, start)
  const stats = scoresOf(start)
  const held = afterEffects(outlook, outlook.player, growth)
  for (let count = 1; ; count++) {
    const from = best(TRAITS, (trait) => stats[trait])
    const to = best(TRAITS, (trait) => -stats[trait])
    if (held[from] < CONVERSION.spends || stats[from] - CONVERSION.spends <= stats[to]) return run
    for (const scores of [stats, held]) {
      scores[from] -= CONVERSION.spends
      scores[to] += CONVERSION.gains
    }
    const gain = worth(outlook, stats) - before
    if (gain > run.gain) run = { count, stats: scoresOf(stats), gain }
  }
}
