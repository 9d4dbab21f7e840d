import type { Stat, Trait } from './stats.ts'
import type { TableId } from './table-id.ts'

/** What a card, a table's row or a decision does to the player. */
export type Effect =
  /** A negative change is a loss, and takes only what is there. */
  | { type: 'change'; stat: Stat; by: number }
  | { type: 'prestigeDice'; dice: number; sign: 1 | -1 }
  /** Raises the one trait that the player picks. */
  | { type: 'chosenTrait'; among: readonly Trait[]; by: number }
  /** Gains a war's strategic value: in ECO after a Military Success, and otherwise in SOC. */
  | { type: 'spoils' }
  /** Loses a war's strategic value in SOC. */
  | { type: 'concession' }
  | { type: 'roll'; table: TableId }
  | { type: 'steal'; stat: Trait; amount: number }
  | { type: 'target'; effects: readonly Effect[] }
  | { type: 'allOthers'; effects: readonly Effect[] }
  | { type: 'draw' }
  | { type: 'extraPlay' }
  | { type: 'extraCrisis' }
  | { type: 'look' }

/** Must be affordable in full. */
export interface Cost {
  stat: Stat
  amount: number
}

export const pay = (amount: number, stat: Stat): Cost => ({ stat, amount })

export const gain = (amount: number, stat: Stat): Effect => ({ type: 'change', stat, by: amount })
export const lose = (amount: number, stat: Stat): Effect => ({ type: 'change', stat, by: -amount })
export const gainPrestigeD6 = (dice: number): Effect => ({ type: 'prestigeDice', dice, sign: 1 })
export const losePrestigeD6 = (dice: number): Effect => ({ type: 'prestigeDice', dice, sign: -1 })
export const gainOneOf = (by: number, ...among: Trait[]): Effect => ({ type: 'chosenTrait', among, by })
export const rollOn = (table: TableId): Effect => ({ type: 'roll', table })
export const steal = (amount: number, stat: Trait): Effect => ({ type: 'steal', stat, amount })
export const target = (...effects: Effect[]): Effect => ({ type: 'target', effects })
export const allOthers = (...effects: Effect[]): Effect => ({ type: 'allOthers', effects })

export const spoils: Effect = { type: 'spoils' }
export const concession: Effect = { type: 'concession' }
export const drawCard: Effect = { type: 'draw' }
export const extraPlay: Effect = { type: 'extraPlay' }
export const extraCrisis: Effect = { type: 'extraCrisis' }
export const lookAhead: Effect = { type: 'look' }
