import type { Seat } from '../../../engine/game.ts'
import { at, sum } from '../../../engine/lists.ts'
import { lowestScore, TRAITS } from '../content/stats.ts'
import { PHASES, type World } from '../model/state.ts'

/**
 * PP still to come = paydays × (lowest × the lowest trait + mean × the mean trait + growth × paydays)
 * + PER_CRISIS_PHASE × Crisis phases. The four figures are a least-squares fit to the final scores of 240 games
 * of Normal bots, with two to six nations and all three lengths, taking each nation as each Trade and Crisis phase
 * began. Traits even out, so their mean says more than the lowest does, and they grow, so late turns pay more.
 * Fit them again if this file's test, which plays other games, no longer finds four finishes in five in range.
 */
const PER_PAYDAY = { lowest: 0.09, mean: 0.86, growth: 0.47 }
const PER_CRISIS_PHASE = 13
/** Half the width that held four finishes in five in those games. */
const spreadOver = (paydays: number) => 13 + 4 * paydays + 0.07 * paydays ** 2

/** The range that a nation's score is likely to end in, from what everyone can see. Null once the game is over. */
export function projectedFinish(world: World, seat: Seat): { low: number; high: number } | null {
  if (!world.decision) return null
  const player = at(world.players, seat)
  const turnsLeft = world.lastTurn - world.turn
  const phase = PHASES.indexOf(world.phase)
  const paydays = turnsLeft + Number(phase < PHASES.indexOf('prestige'))
  const crisisPhases =
    turnsLeft + Number(world.phase !== 'end' && (world.phase !== 'crisis' || world.seat <= seat))
  const mean = sum(TRAITS.map((trait) => player[trait])) / TRAITS.length
  const pay = PER_PAYDAY.lowest * lowestScore(player) + PER_PAYDAY.mean * mean + PER_PAYDAY.growth * paydays
  const likely = player.prestige + paydays * pay + crisisPhases * PER_CRISIS_PHASE
  const spread = spreadOver(paydays)
  return { low: Math.max(0, toTens(likely - spread)), high: toTens(likely + spread) }
}

function toTens(score: number): number {
  return 10 * Math.round(score / 10)
}
