import { sum } from '../../../../engine/lists.ts'
import type { CrisisId } from '../../content/crises.ts'
import { REFORM_DISCOUNT, TIMER_DICE } from '../../content/limits.ts'
import type { Row } from '../../content/rows.ts'
import { luckFor, rollD6, type Play } from '../../model/play.ts'
import { activePlayer } from '../../model/queries.ts'
import type { CrisisDecision, EconomicCrisis } from '../../model/state.ts'
import { closeCrisis } from './row.ts'

export function flipEconomicCrisis(play: Play, card: CrisisId): CrisisDecision | null {
  const player = activePlayer(play.state)
  const dice = rollD6(luckFor(play, 'timer', 'economic', card), TIMER_DICE)
  const discount = player.reformed ? REFORM_DISCOUNT : 0
  const timer = sum(dice) - discount
  player.reformed = false
  play.log?.push({ type: 'timer', seat: play.state.seat, card, dice, discount, timer, reveals: true })
  if (timer === 0) {
    closeCrisis(play, card, 'expired')
    return null
  }
  player.crises.push({ type: 'economic', card, timer, bonus: 0 })
  return { kind: 'economic', card }
}

/** What a successful Austerity Programme or Financial Reform does beyond its row's effects. */
export function easeEconomicCrisis(play: Play, crisis: EconomicCrisis, row: Row): void {
  if (row.reforms) activePlayer(play.state).reformed = true
  if (!row.shortens) return
  const { card } = crisis
  const dice = rollD6(luckFor(play, 'shorten', 'economic', card), 1)
  crisis.timer = Math.max(0, crisis.timer - sum(dice))
  play.log?.push({ type: 'shorten', seat: play.state.seat, card, dice, timer: crisis.timer, reveals: true })
  if (crisis.timer === 0) closeCrisis(play, card, 'resolved')
}

export function countDown(play: Play, crisis: EconomicCrisis): void {
  crisis.timer--
  if (crisis.timer === 0) closeCrisis(play, crisis.card, 'expired')
}
