import { plain } from '../names.ts'
import { INDUSTRIES, REGIONS } from '../regions.ts'
import type { Column } from './card.ts'

/** The rulebook's other words for two industries. */
const INDUSTRY_SLIPS = new Map([
  ['resource', 'Resources'],
  ['communication', 'Media'],
])

/** No more than two decimals, since "1,000" could be one or a thousand. */
const FIGURE = /^'?\+?\$? ?(\d+(?:[.,]\d{1,2})?) ?(?:\$? ?m|million|\$|cards?)?$/i
const DEGREES = /^'?([+-]?(?:\d+(?:[.,]\d+)?|[.,]\d+)(?:e[+-]?\d+)?) ?°?$/i

/** What a cell's text stands for. Text that stands for nothing is handed back, for the schema to refuse. */
export function valueOf(column: Column, cell: string): string | number {
  switch (column) {
    case 'name':
    case 'city':
      return cell
    case 'region':
      return among(REGIONS, cell)
    case 'industry':
      return INDUSTRY_SLIPS.get(plain(cell)) ?? among(INDUSTRIES, cell)
    case 'latitude':
    case 'longitude':
      return numberIn(cell.replace(/^[−–]/, '-'), DEGREES)
    default:
      return numberIn(cell, FIGURE)
  }
}

function among(names: readonly string[], cell: string): string {
  return names.find((name) => plain(name) === plain(cell)) ?? cell
}

function numberIn(cell: string, pattern: RegExp): string | number {
  const digits = pattern.exec(cell.normalize('NFKC'))?.[1]
  // Adding 0 turns -0, which JSON cannot keep, into 0.
  return digits === undefined ? cell : Number(digits.replace(',', '.')) + 0
}
