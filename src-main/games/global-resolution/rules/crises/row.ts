import { crisisCard, type CrisisId } from '../../content/crises.ts'
import type { Effect } from '../../content/effects.ts'
import type { CloseReason } from '../../model/events.ts'
import type { Play } from '../../model/play.ts'
import { activePlayer } from '../../model/queries.ts'
import type { OpenCrisis } from '../../model/state.ts'
import { takeEffects } from '../effects.ts'

/** Takes a card out of a row, if it lies there. */
export function leaveRow(row: OpenCrisis[], card: CrisisId): void {
  const place = row.findIndex((crisis) => crisis.card === card)
  if (place >= 0) row.splice(place, 1)
}

/** Discards a crisis of the active player's, or a global one. */
export function closeCrisis({ state, log }: Play, card: CrisisId, reason: CloseReason): void {
  leaveRow(activePlayer(state).crises, card)
  leaveRow(state.globals, card)
  state.crisisDeck.discards.push(card)
  log?.push({ type: 'close', seat: state.seat, card, reason })
}

/** The active player takes losses that no decision can change. */
export function takeToll(play: Play, card: CrisisId, toll: readonly Effect[]): void {
  const { seat } = play.state
  const source = crisisCard(card).type
  play.log?.push({ type: 'toll', seat, source, card, changes: [] })
  takeEffects(play, seat, toll, { source, card })
}
