import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import type { Ruleset } from '../ruleset.ts'
import type { Table } from '../state.ts'
import { hasTurnToCome, isTransacting } from '../table.ts'

/** It has defaulted, or has had its last chance to repay. */
export function isOut(ruleset: Ruleset, table: Table, seat: Seat): boolean {
  const { debt, defaulted } = at(table.players, seat)
  return defaulted || (debt > 0 && !hasTurnToCome(ruleset, table, seat) && !isTransacting(table, seat))
}
