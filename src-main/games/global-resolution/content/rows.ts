import type { DiceTable } from '../../../engine/dice-table.ts'
import type { Effect } from './effects.ts'
import type { Trait } from './stats.ts'

/** What a war's next turn is bound to: the whole list, one table, or a choice of two. */
export const WAR_BINDINGS = ['any', 'war', 'diplomacy', 'warOrAppease'] as const
export type WarBinding = (typeof WAR_BINDINGS)[number]

export interface Row {
  upTo: number
  /** Some tables print only an effect. */
  name?: string
  effects: readonly Effect[]
  /** Added to this player's next roll for this card: on this table or, in a war, on Diplomacy. */
  bonus?: number
  /** The crisis is discarded at once. */
  ends?: true
  next?: WarBinding
  /** A Military Success, remembered while the player holds the war. */
  victory?: true
  /** Takes 1D6 turns off an Economic crisis. */
  shortens?: true
  /** The player's next Economic crisis starts shorter. */
  reforms?: true
  /** The player discards a Development of their choice. */
  discards?: true
}

export interface Table extends DiceTable<Row> {
  /** The roll is at +1 while this trait is High, and at −1 while it is Low. */
  trait?: Trait
}

/** Gives every row every field, in one order: the rules run faster on rows of one shape. */
export function table(name: string, sides: number, rows: Row[], trait?: Trait): Table {
  return { name, sides, rows: rows.map(inFull), trait }
}

function inFull({ upTo, name, effects, bonus, ends, next, victory, shortens, reforms, discards }: Row): Row {
  const row = { upTo, name, effects, bonus, ends, next, victory, shortens, reforms, discards }
  return row satisfies Record<keyof Row, unknown>
}
