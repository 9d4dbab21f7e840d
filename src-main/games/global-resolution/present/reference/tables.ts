import { rowStart } from '../../../../engine/dice-table.ts'
import type { Entry } from '../../../../engine/reference.ts'
import { capitalised } from '../../../../engine/words.ts'
import type { Table } from '../../content/rows.ts'
import { HIGH_FROM, LOW_UP_TO, STAT_NAMES } from '../../content/stats.ts'
import type { TableId } from '../../content/table-id.ts'
import { TABLES } from '../../content/tables.ts'
import { isQuirkTable, tableEntry } from '../entries.ts'
import { rowText } from '../words.ts'

export type Grid = NonNullable<Entry['tables']>[number]

export function diceGrid(id: TableId): Grid {
  const table = TABLES[id]
  const named = table.rows.some(({ name }) => name)
  return {
    caption: `${table.name} table`,
    columns: [`D${table.sides}`, ...(named ? ['Result'] : []), 'Effect'],
    rows: table.rows.map((row, index) => [
      span(rowStart(table, index), row.upTo),
      ...(named ? [row.name ?? ''] : []),
      capitalised(rowText(row)),
    ]),
  }
}

export function tableEntries(): Entry[] {
  const ids = Object.keys(TABLES) as TableId[]
  return ids
    .filter((id) => !isQuirkTable(id))
    .map((id) => ({
      id: tableEntry(id),
      title: `${TABLES[id].name} table`,
      icon: 'quirk',
      paragraphs: [howToRoll(TABLES[id])],
      tables: [{ ...diceGrid(id), caption: undefined }],
    }))
}

function howToRoll({ sides, trait }: Table): string {
  const roll = `Roll a D${sides}, add any bonus, and read the row.`
  if (!trait) return roll
  const { short } = STAT_NAMES[trait]
  return `${roll} Add 1 while your ${short} is ${HIGH_FROM} or more, and take 1 off while it is ${LOW_UP_TO} or less. X is the war’s strategic value.`
}

function span(from: number, to: number): string {
  return from === to ? String(from) : `${from}–${to}`
}
