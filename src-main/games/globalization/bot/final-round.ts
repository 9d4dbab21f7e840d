import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import { hasTurnToCome, isTransacting } from '../model/queries.ts'
import { isOn, type Ruleset } from '../model/ruleset.ts'
import type { Table } from '../model/state.ts'
import { extendedBankingHours } from '../optional-rules/extended-banking-hours/rule.ts'

/** It has defaulted, or has had its last chance to repay. */
export function isOut(ruleset: Ruleset, table: Table, seat: Seat): boolean {
  const { debt, defaulted } = at(table.players, seat)
  return defaulted || (debt > 0 && !hasTurnToCome(ruleset, table, seat) && !isTransacting(table, seat))
}

/** Then expenses that cash cannot meet in the final round are a debt to repay, and not a default. */
export function lendsToTheEnd(ruleset: Ruleset): boolean {
  return isOn(ruleset, extendedBankingHours)
}
