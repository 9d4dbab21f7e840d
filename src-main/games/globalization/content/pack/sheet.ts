import { CsvError, parse } from 'csv-parse/sync'
import { stringify } from 'csv-stringify/sync'
import { best } from '../../../../engine/lists.ts'
import type { PackFault } from '../../../../engine/packs.ts'
import { COLUMNS, tidy, type Column } from './card.ts'
import { columnOf, namedColumns, withNearMisses } from './headings.ts'

const DELIMITERS = [',', ';', '\t']
/** Far more than a title and a pack can fill. It keeps a wrong file quick to read, and its faults few. */
const MOST_ROWS = 500

/** What a spreadsheet would run as a formula. Apostrophes before it count too, so a guard can be taken off again. */
const FORMULA = /^'*[=+\-@＝＋－＠]/

export interface Row {
  number: number
  cells: string[]
}

export interface Sheet {
  /** Its number is 0 if no row names a column. */
  header: Row
  /** What each of the header's cells names. */
  columns: (Column | undefined)[]
  /** Those below the header that hold a company. */
  rows: Row[]
  /** Why the file could not be read to its end. */
  fault: PackFault | null
}

/** The delimiter is the one that gives the best header. A spreadsheet hides a `sep=` line, so it is no row. */
export function readSheet(text: string): Sheet {
  const [hint = '', named] = /^"?sep=(.)[^\r\n]*(?:\r\n?|\n)/i.exec(text) ?? []
  const delimiters = named && !DELIMITERS.includes(named) ? [named, ...DELIMITERS] : DELIMITERS
  // A spreadsheet can save thousands of empty rows after the last one that was used.
  const [used = ''] = /^.*[^\s,;]/s.exec(text.slice(hint.length)) ?? []
  const sheets = delimiters.map((delimiter) => sheetOf(used, delimiter))
  return best(sheets, ({ header }) => headingCount(header))
}

function sheetOf(text: string, delimiter: string): Sheet {
  const { rows, fault } = rowsOf(text, delimiter)
  const header = best([{ number: 0, cells: [] }, ...rows], headingCount)
  const named = namedColumns(header.cells)
  // A row with only a note in an extra column is as good as empty.
  const below = rows.filter(
    ({ number, cells }) => number > header.number && cells.some((cell, place) => cell && named[place]),
  )
  const columns = withNearMisses(
    named,
    header.cells,
    below.map(({ cells }) => cells),
  )
  return { header, columns, rows: below, fault }
}

function rowsOf(text: string, delimiter: string): Pick<Sheet, 'rows' | 'fault'> {
  const rows: Row[] = []
  let number = 0
  const stopped = (text: string) => ({ rows, fault: { row: number + 1, column: null, text } })
  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      on_record(record) {
        if (number === MOST_ROWS) throw new RangeError()
        const cells = record.map(tidy).map(unguarded)
        if (cells.some(Boolean)) rows.push({ number: number + 1, cells })
        number++
        return null
      },
    })
  } catch (error) {
    if (error instanceof CsvError)
      return stopped('Found a stray quotation mark; expected a pair round the cell.')
    return stopped(`The file has more than ${MOST_ROWS} rows; expected one for each company.`)
  }
  return { rows, fault: null }
}

function headingCount({ cells }: Row): number {
  return new Set(cells.map(columnOf).filter(Boolean)).size
}

function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell
}

/** The mark tells Excel that the file is UTF-8. */
export function writeSheet(records: Record<Column, string | number>[]): Uint8Array {
  const text = stringify(records, {
    columns: COLUMNS,
    header: true,
    bom: true,
    record_delimiter: 'windows',
    // Some spreadsheets split at semicolons too, which would let a formula start inside a name.
    quoted_match: ';',
    cast: { string: (cell) => (FORMULA.test(cell) ? `'${cell}` : cell) },
  })
  return new TextEncoder().encode(text)
}
