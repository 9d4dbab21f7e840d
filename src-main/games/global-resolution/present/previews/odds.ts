import { facesByRow } from '../../../../engine/dice-table.ts'
import { at } from '../../../../engine/lists.ts'
import type { Odds } from '../../../../engine/prompt.ts'
import type { Tone } from '../../../../engine/sentence.ts'
import { capitalised } from '../../../../engine/words.ts'
import type { Row, Table } from '../../content/rows.ts'
import { STAT_NAMES } from '../../content/stats.ts'
import type { TableId } from '../../content/table-id.ts'
import { TABLES } from '../../content/tables.ts'
import type { Modifier } from '../../model/events.ts'
import { activePlayer, openCrisis } from '../../model/queries.ts'
import type { CrisisDecision } from '../../model/state.ts'
import type { View } from '../../model/view.ts'
import { roughWorth } from '../../orders/card-order.ts'
import { totalModifier } from '../../rules/crises/terms.ts'
import { rowText, signed, type WarAtHand } from '../words.ts'

export interface Roll {
  table: TableId
  rolls: number
  modifiers: Modifier[]
}

export function warAtHand(view: View, { card }: CrisisDecision): WarAtHand | undefined {
  const crisis = openCrisis(view, card)
  return crisis?.type === 'war' ? crisis : undefined
}

export function oddsOf(view: View, roll: Roll, war?: WarAtHand): Odds {
  const table = TABLES[roll.table]
  const faces = facesByRow(table, totalModifier(roll.modifiers))
  const worth = (row: Row) => roughWorth(row.effects, activePlayer(view))
  const ranked = table.rows.every(({ name }) => name)
  // A table with named results prints its best one last. The others are in no order.
  const rows = ranked
    ? table.rows.toReversed()
    : table.rows.toSorted((first, second) => worth(second) - worth(first))
  const outcomes = rows.map((row, place) => ({
    name: row.name ?? capitalised(rowText(row)),
    effect: row.name ? rowText(row, war) : '',
    faces: at(faces, table.rows.indexOf(row)),
    tone: ranked ? rankedTone(place, rows.length, worth(row)) : plainTone(worth(row)),
  }))
  return { note: note(table, roll), sides: table.sides, outcomes }
}

function rankedTone(place: number, count: number, worth: number): Tone {
  if (place === 0) return 'good'
  return place === count - 1 && worth < 0 ? 'bad' : 'neutral'
}

function plainTone(worth: number): Tone {
  return worth > 0 ? 'good' : 'bad'
}

function note({ trait }: Table, { rolls, modifiers }: Roll): string | undefined {
  const parts = modifiers.map(({ reason, amount }) => {
    if (reason === 'bonus') return `${signed(amount)} from last time`
    if (reason === 'legacy') return `${signed(amount)} for a legacy`
    if (reason === 'boost') return `${signed(amount)} bought`
    return `${signed(amount)} for ${reason} ${trait ? STAT_NAMES[trait].short : 'trait'}`
  })
  if (rolls > 1) parts.push(`Odds for each of ${rolls} rolls`)
  return parts.join(', ') || undefined
}
