import { sum } from '../../../../engine/lists.ts'
import type { CrisisId } from '../../content/crises.ts'
import { MAGNITUDE_DICE } from '../../content/limits.ts'
import { luckFor, rollD6, type Play } from '../../model/play.ts'
import { activePlayer } from '../../model/queries.ts'
import { perksOf } from '../../model/ruleset.ts'
import type { Disaster } from '../../model/state.ts'
import { closeCrisis } from './row.ts'

/** A Disaster asks nothing until the End phase. */
export function flipDisaster(play: Play, card: CrisisId): null {
  const dice = rollD6(luckFor(play, 'magnitude', 'disaster', card), MAGNITUDE_DICE)
  const points = Math.max(1, sum(dice) - perksOf(play.ruleset, play.state.seat).relief)
  activePlayer(play.state).crises.push({ type: 'disaster', card, points })
  play.log?.push({ type: 'magnitude', seat: play.state.seat, card, dice, points, reveals: true })
  return null
}

export function payOff(play: Play, disaster: Disaster, points: number): void {
  const player = activePlayer(play.state)
  if (play.ruleset.recoveryInAll !== null) player.paidOff = (player.paidOff ?? 0) + points
  disaster.points -= points
  if (disaster.points === 0) closeCrisis(play, disaster.card, 'resolved')
}
