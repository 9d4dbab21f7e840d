import type { DossierSection } from '../../engine/dossier.ts'
import type { Seat } from '../../engine/game.ts'

/** What one page needs to take a game up again, beside the headlines. It holds only what its viewer may know. */
export interface Previously {
  /** When the game was left, if that was a day or more before it was taken up again. */
  since: number | null
  /** This viewer has yet to see it, and it tells them something. */
  isDue: boolean
  /** The leader first, as far as the viewer can see. `place` is how many are ahead. */
  standings: { seat: Seat; score: number; place: number }[]
  /** What is open against the viewer, or behind a curtain against each person at the device. */
  open: DossierSection[]
  /** Null while no hand is on show. */
  orders: string[] | null
  /** Whose move it is, as a sentence. */
  move: string
}
