import { at } from '../../../../engine/lists.ts'
import type { PackFault, PackReading } from '../../../../engine/packs.ts'
import { cardSchema, COLUMNS, COORDINATES, type Column, type CompanyCard } from './card.ts'
import { valueOf } from './cells.ts'
import { packSchema, STANDARD_PACK, type Pack } from './schema.ts'
import { readSheet, type Row, type Sheet } from './sheet.ts'
import { spreadFaults, type Draft } from './spread.ts'

const NEEDED: readonly Column[] = ['name', 'region', 'industry', 'rank']
const LONGEST_QUOTE = 40

export function readPack(text: string): PackReading<Pack> {
  if (text.trim() === '') return refused('The file is empty; expected a header and a row for each company.')
  if (text.includes('\0')) return refused('The file is not text; expected a spreadsheet saved as CSV.')

  const sheet = readSheet(text)
  if (sheet.fault) return { faults: [sheet.fault] }
  if (sheet.header.number === 0) return refused(`The file has no header; expected ${NEEDED.join(', ')}.`)

  const readings = sheet.rows.map((row) => readRow(sheet, row))
  if (readings.length === 0) return refused('The file has only a header; expected a row for each company.')
  const drafts = readings.map(({ draft }) => draft)
  const faults = [
    ...headerFaults(sheet),
    ...readings.flatMap(({ faults }) => faults),
    ...spreadFaults(drafts),
  ]
  if (faults.length > 0) return { faults: faults.sort((a, b) => (a.row ?? Infinity) - (b.row ?? Infinity)) }
  return { pack: packSchema.parse(drafts.map((draft) => completed(draft, drafts))) }
}

function refused(text: string): PackReading<Pack> {
  return { faults: [{ row: null, column: null, text }] }
}

function headerFaults({ header, columns }: Sheet): PackFault[] {
  return COLUMNS.flatMap((column) => {
    const count = columns.filter((named) => named === column).length
    if (count === 1 || (count === 0 && !NEEDED.includes(column))) return []
    return [{ row: header.number, column, text: `Found ${count || 'no'} such columns; expected one.` }]
  })
}

function readRow({ columns }: Sheet, { number: row, cells }: Row): { draft: Draft; faults: PackFault[] } {
  const cellOf = (column: Column) => cells[columns.indexOf(column)] ?? ''
  const needed = NEEDED.filter((column) => columns.includes(column))
  if (COORDINATES.some(cellOf)) needed.push(...COORDINATES)

  const draft: Draft = { row }
  const faults: PackFault[] = []
  for (const column of COLUMNS) {
    const cell = cellOf(column)
    if (!cell && !needed.includes(column)) continue
    const { data, error } = cardSchema.shape[column].safeParse(valueOf(column, cell))
    if (error)
      faults.push({ row, column, text: `Found ${quoted(cell)}; expected ${at(error.issues, 0).message}.` })
    else Object.assign(draft, { [column]: data })
  }
  // Decimal commas without quotes would otherwise shift the row and still be read.
  if (cells.slice(columns.length).some(Boolean)) {
    const text = `Found ${cells.length} cells; expected ${columns.length}, with quotation marks round any that holds a comma.`
    faults.push({ row, column: null, text })
  }
  return { draft, faults }
}

function quoted(cell: string): string {
  if (!cell) return 'nothing'
  return `"${cell.length > LONGEST_QUOTE ? `${cell.slice(0, LONGEST_QUOTE)}…` : cell}"`
}

/** Figures follow from the rank, and a company with no place takes a free one of its region's standard four. */
function completed({ row, ...given }: Draft, drafts: readonly Draft[]): object {
  const { rank = 0, region } = given
  const neighbours = drafts.filter((other) => other.region === region && other.row !== row)
  const place = neighbours.filter((other) => other.latitude === undefined && other.row < row).length
  const isTaken = (spot: CompanyCard) =>
    neighbours.some((other) => other.latitude === spot.latitude && other.longitude === spot.longitude)
  const spots = STANDARD_PACK.filter((card) => card.region === region && !isTaken(card))
  const { latitude, longitude } = at(spots, place)
  return { revenue: rank, expense: 5 * rank, ipo: 2 * rank, city: '', latitude, longitude, ...given }
}
