import { distance } from 'fastest-levenshtein'
import { plain } from '../names.ts'
import { cardSchema, COLUMNS, COORDINATES, type Column } from './card.ts'
import { valueOf } from './cells.ts'

const HEADINGS = new Map<string, Column>([
  ...COLUMNS.map((column) => [column, column] as const),
  ['company', 'name'],
  ['companyname', 'name'],
  ['expenses', 'expense'],
  ['lat', 'latitude'],
  ['lon', 'longitude'],
  ['long', 'longitude'],
  ['lng', 'longitude'],
])

/** A heading need only come near one of these. "Cost" is not among them, since it could be the price. */
const LIKENESSES = new Map<string, Column>([
  ...HEADINGS,
  ['rev', 'revenue'],
  ['income', 'revenue'],
  ['exp', 'expense'],
  ['upkeep', 'expense'],
  ['ipos', 'ipo'],
  ['initialpublicoffering', 'ipo'],
  ['industries', 'industry'],
  ['cities', 'city'],
  ['town', 'city'],
  ['hq', 'city'],
  ['headquarters', 'city'],
])

/** Words that only qualify a heading, as in "IPO cards" or "Expense in $M per turn". */
const QUALIFIERS =
  /\b(?:assets?|cards?|draws?|drawn|per|each|turn|in|m|millions?|deg|degrees|home|name|hq(?=\W+\w))\b/gi

export function columnOf(heading: string): Column | undefined {
  return HEADINGS.get(plain(unbracketed(heading)))
}

/** Beside a column that has its proper name, one such as "Rank (old)" is only an extra. */
export function namedColumns(cells: readonly string[]): (Column | undefined)[] {
  const headings = cells.map(plain)
  return cells
    .map(columnOf)
    .map((column, place) =>
      column && headings.includes(column) && headings[place] !== column ? undefined : column,
    )
}

/**
 * Gives each column that no heading names to the first extra one whose heading nearly does, such as
 * "revenues". Most of its cells must suit that column, so that one of notes stays an extra.
 */
export function withNearMisses(
  named: readonly (Column | undefined)[],
  headings: readonly string[],
  rows: readonly (readonly string[])[],
): (Column | undefined)[] {
  const columns = [...named]
  headings.forEach((heading, place) => {
    const column = named[place] ? undefined : nearestColumn(heading)
    if (!column || columns.includes(column)) return
    const cells = rows.map((cells) => cells[place] ?? '').filter(Boolean)
    const suiting = cells.filter((cell) => cardSchema.shape[column].safeParse(valueOf(column, cell)).success)
    if (suiting.length > cells.length / 2) columns[place] = column
  })
  // One coordinate alone places nothing.
  const isPaired = COORDINATES.every((column) => columns.includes(column))
  return columns.map((column, place) =>
    column && COORDINATES.includes(column) && !isPaired ? named[place] : column,
  )
}

function nearestColumn(heading: string): Column | undefined {
  const typed = plain(unbracketed(heading).replaceAll('_', ' ').replace(QUALIFIERS, ''))
  for (const [known, column] of LIKENESSES) if (isNear(typed, known)) return column
  return undefined
}

/** A longer word may have more slips. In one of any length, letters may have changed places. */
function isNear(typed: string, known: string): boolean {
  const slips = known.length >= 7 ? 2 : known.length >= 4 ? 1 : 0
  if (Math.abs(typed.length - known.length) > slips) return false
  const letters = (word: string) => word.split('').sort().join('')
  return distance(typed, known) <= slips || letters(typed) === letters(known)
}

/** A unit in brackets, as in "Expense ($M)", is no part of a heading. */
function unbracketed(heading: string): string {
  return heading.split(/[([]/, 1).join('')
}
