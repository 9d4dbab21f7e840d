import type { Seat } from '../../../engine/game.ts'
import type { HeldLegacies } from '../../../engine/legacies.ts'
import type { CrisisId } from '../content/crises.ts'
import type { DevelopmentId } from '../content/developments.ts'
import { NO_PERKS, type Perks } from '../content/legacies.ts'
import type { NationId } from '../content/nations.ts'

/** The points of the game that an optional rule may amend. */
export interface Amendable {
  turns: number
  /** The PP that a nation starts with, beyond the printed ones, in a game of so many turns. */
  headStart: (nation: NationId, turns: number) => number
  /** Whether a player who has converted is asked again. */
  convertsAgain: boolean
  /** Whether a card's minus to its player's own trait is a loss, and not a price. */
  minusIsLoss: boolean
  /** The most that a player may pay off in a turn over all their Disasters. Null if each card counts alone. */
  recoveryInAll: number | null
}

export const AS_PRINTED: Amendable = {
  turns: 20,
  headStart: () => 0,
  convertsAgain: false,
  minusIsLoss: false,
  recoveryInAll: null,
}

/** The game as one table plays it. */
export interface Ruleset extends Amendable {
  /** The ids of the optional rules that are on. */
  rules: readonly string[]
  /** The cards in play, in the order of their ids. */
  developments: readonly DevelopmentId[]
  crises: readonly CrisisId[]
  /** Both are by seat, and empty in a game without legacies. */
  legacies: HeldLegacies
  perks: readonly Perks[]
}

export function perksOf({ perks }: Ruleset, seat: Seat): Perks {
  return perks[seat] ?? NO_PERKS
}
