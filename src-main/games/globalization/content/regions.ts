import { at } from '../../../engine/lists.ts'
import { money } from './figures.ts'

/** An index into `MARKETS`. */
export type MarketId = number
/** An index into `REGIONS`. */
export type RegionId = number
/** An index into `INDUSTRIES`. */
export type IndustryId = number

export const MARKETS = ['Western', 'Central', 'Eastern'] as const

/** Three to a market, in the order of `MARKETS`. */
export const REGIONS = [
  'North America',
  'Latin America',
  'Europe',
  'Africa',
  'Middle East',
  'India',
  'Russia',
  'China',
  'Pacific Rim',
] as const

export const INDUSTRIES = ['Energy', 'Finance', 'Manufacturing', 'Technology', 'Resources', 'Media'] as const

export const REGIONS_PER_MARKET = 3
export const COMPANIES_PER_REGION = 4
export const COMPANY_COUNT = REGIONS.length * COMPANIES_PER_REGION
export const TOP_RANK = 6
export const VALUE_PER_RANK = 10

export function marketOf(region: RegionId): MarketId {
  return Math.floor(region / REGIONS_PER_MARKET)
}

export function regionName(region: RegionId): string {
  return at(REGIONS, region)
}

/** As it reads inside a sentence: "Europe", but "the Middle East". */
export function theRegion(region: RegionId): string {
  const name = regionName(region)
  return name === 'Middle East' || name === 'Pacific Rim' ? `the ${name}` : name
}

export function rankValue(rank: number): string {
  return money(rank * VALUE_PER_RANK)
}
