import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import type { Ruleset } from '../ruleset.ts'
import type { Table } from '../state.ts'
import { closingSeat, isFinalRound } from '../table.ts'

/** In the final round: whether a seat has a turn after the one under way. */
export function hasTurnToCome({ seats }: Ruleset, table: Table, seat: Seat): boolean {
  const closing = closingSeat(table)
  return (seat - closing + seats) % seats > (table.turn.seat - closing + seats) % seats
}

/** It has defaulted, or has had its last chance to repay. */
export function isOut(ruleset: Ruleset, table: Table, seat: Seat): boolean {
  const { debt, defaulted } = at(table.players, seat)
  if (defaulted) return true
  if (debt === 0 || !isFinalRound(ruleset, table) || hasTurnToCome(ruleset, table, seat)) return false
  return (
    seat !== table.turn.seat || !['expenses', 'transactions', 'privateAuction'].includes(table.stage.name)
  )
}
