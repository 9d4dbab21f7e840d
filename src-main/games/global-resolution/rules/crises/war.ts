import type { Seat } from '../../../../engine/game.ts'
import { at } from '../../../../engine/lists.ts'
import type { CrisisId } from '../../content/crises.ts'
import type { CrisisAction } from '../../content/decision-lists.ts'
import { WAR_LIMIT } from '../../content/limits.ts'
import { NATIONS } from '../../content/nations.ts'
import type { Row, WarBinding } from '../../content/rows.ts'
import type { Play } from '../../model/play.ts'
import { activePlayer, canTakeWar, warTakers } from '../../model/queries.ts'
import type { CrisisDecision, State, War, World } from '../../model/state.ts'
import { targetRefusal } from '../refusals.ts'
import { closeCrisis, leaveRow } from './row.ts'

const BINDINGS: Record<Exclude<WarBinding, 'any'>, { allows: CrisisAction['type'][]; refusal: string }> = {
  war: { allows: ['war'], refusal: 'Diplomacy has failed, so you must go to war this turn.' },
  diplomacy: { allows: ['diplomacy'], refusal: 'After a military success you must try diplomacy.' },
  warOrAppease: {
    allows: ['war', 'appease'],
    refusal: 'After a military disaster you must fight on or appease.',
  },
}

export function flipWar(play: Play, card: CrisisId): CrisisDecision | null {
  const { state } = play
  if (canTakeWar(activePlayer(state))) {
    receiveWar(state, state.seat, card)
    return { kind: 'war', card }
  }
  if (warTakers(state).length > 0) return { kind: 'fifthWar', card }
  closeCrisis(play, card, 'unclaimed')
  return null
}

/** A war arrives fresh, whether it was handed off or given away as a fifth. */
export function passWar(state: State, card: CrisisId, target: Seat): void {
  leaveRow(activePlayer(state).crises, card)
  receiveWar(state, target, card)
}

function receiveWar(state: State, seat: Seat, card: CrisisId): void {
  at(state.players, seat).crises.push(freshWar(card))
}

export function freshWar(card: CrisisId): War {
  return { type: 'war', card, next: 'any', bonus: 0, won: false }
}

export function bindWar(war: War, row: Row): void {
  if (row.next) war.next = row.next
  if (row.victory) war.won = true
}

export function bindingRefusal({ next }: War, type: CrisisAction['type']): string | null {
  return next === 'any' || BINDINGS[next].allows.includes(type) ? null : BINDINGS[next].refusal
}

export function takerRefusal(world: World, target: Seat): string | null {
  const refusal = targetRefusal(world, target)
  if (refusal) return refusal
  const rival = at(world.players, target)
  return canTakeWar(rival) ? null : `${NATIONS[rival.nation].name} is already in ${WAR_LIMIT} wars.`
}
