import { at } from '../../../../engine/lists.ts'
import type { PackFault } from '../../../../engine/packs.ts'
import { counted } from '../../../../engine/words.ts'
import { MAX_SEATS } from '../figures.ts'
import { COMPANIES_PER_REGION, COMPANY_COUNT, INDUSTRIES, marketOf, MARKETS, REGIONS } from '../regions.ts'
import type { Column, CompanyCard } from './card.ts'

const COMPANIES_PER_MARKET_INDUSTRY = 2

/** A card with whatever could be read of it. */
export type Draft = Partial<CompanyCard> & { row: number }

/** What is wrong with the cards taken together. The Power Combinations and the deal rest on these. */
export function spreadFaults(drafts: readonly Draft[]): PackFault[] {
  const pairs = MARKETS.flatMap((market) => INDUSTRIES.map((industry) => pairName(market, industry)))
  return [
    ...countFaults(drafts),
    ...repeatedNames(drafts),
    ...unevenGroups(drafts, 'region', REGIONS, COMPANIES_PER_REGION, ({ region }) => region),
    ...unevenGroups(drafts, 'industry', pairs, COMPANIES_PER_MARKET_INDUSTRY, pairOf),
    ...rankFaults(drafts),
  ]
}

function countFaults({ length }: readonly Draft[]): PackFault[] {
  if (length === COMPANY_COUNT) return []
  return [{ row: null, column: null, text: `The pack has ${companies(length)}; expected ${COMPANY_COUNT}.` }]
}

function repeatedNames(drafts: readonly Draft[]): PackFault[] {
  return drafts.flatMap(({ name, row }) => {
    const first = name && drafts.find((other) => other.name?.toLowerCase() === name.toLowerCase())
    if (!first || first.row === row) return []
    return [{ row, column: 'name', text: `Found "${name}", as in row ${first.row}; expected no name twice.` }]
  })
}

function pairName(market: string, industry: string): string {
  return `${industry} in the ${market} market`
}

function pairOf({ region, industry }: Draft): string | undefined {
  return region && industry && pairName(at(MARKETS, marketOf(REGIONS.indexOf(region))), industry)
}

function unevenGroups(
  drafts: readonly Draft[],
  column: Column,
  groups: readonly string[],
  size: number,
  groupOf: (draft: Draft) => string | undefined,
): PackFault[] {
  const members = Map.groupBy(drafts, groupOf)
  const rowsOf = (group?: string) => members.get(group)?.map(({ row }) => row) ?? []
  return groups.flatMap((group) => {
    const rows = rowsOf(group)
    // A cell that could not be read has its own fault, and may well be the one that is missing here.
    if (rows.length <= size && rows.length + rowsOf(undefined).length >= size) return []
    const where = rows.length === 0 ? '' : ` (${rows.length === 1 ? 'row' : 'rows'} ${rows.join(', ')})`
    const text = `${group} has ${companies(rows.length)}${where}; expected ${size}.`
    return [{ row: rows[size] ?? null, column, text }]
  })
}

/** Nobody starts with a company of rank 1, so each seat needs another. */
function rankFaults(drafts: readonly Draft[]): PackFault[] {
  const above = drafts.filter(({ rank }) => rank !== 1).length
  if (above >= MAX_SEATS) return []
  const text = `The pack has ${companies(above)} above rank 1; expected at least ${MAX_SEATS}.`
  return [{ row: null, column: 'rank', text }]
}

function companies(count: number): string {
  return counted(count, 'company', 'companies')
}
