import type { CrisisId } from '../../content/crises.ts'
import { MARKERS_TO_CLOSE } from '../../content/limits.ts'
import type { Play } from '../../model/play.ts'
import type { Appeal, GlobalCrisis } from '../../model/state.ts'
import { closeCrisis } from './row.ts'

/** The card joins the end of the global row, and its flipper decides on it there. */
export function flipGlobal({ state }: Play, card: CrisisId, type: GlobalCrisis['type']): null {
  if (type === 'peace') state.globals.push({ type, card, bonuses: state.players.map(() => 0) })
  else state.globals.push({ type, card, markers: 0 })
  state.agenda.push(card)
  return null
}

export function placeMarkers(play: Play, appeal: Appeal, markers: number): void {
  appeal.markers += markers
  if (appeal.markers === MARKERS_TO_CLOSE) closeCrisis(play, appeal.card, 'resolved')
}
