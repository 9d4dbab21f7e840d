import { z } from 'zod'
import standardPack from '../../../resources/companies.json' with { type: 'json' }
import { Mistake } from '../../engine/mistake.ts'
import { MAX_SEATS } from './actions.ts'
import {
  COMPANIES_PER_REGION,
  COMPANY_COUNT,
  INDUSTRIES,
  marketOf,
  REGIONS,
  TOP_RANK,
  VALUE_PER_RANK,
} from './world.ts'
import type { IndustryId, MarketId, RegionId } from './world.ts'

/** An index into the ruleset's companies. */
export type CompanyId = number

export interface Company {
  id: CompanyId
  name: string
  region: RegionId
  market: MarketId
  industry: IndustryId
  rank: number
  /** In $M, like all money. */
  value: number
  /** Asset cards drawn each turn. */
  revenue: number
  expense: number
  /** Asset cards drawn on going public. */
  ipo: number
  city: string
  latitude: number
  longitude: number
}

const packSchema = z
  .array(
    z.strictObject({
      name: z.string().min(1),
      region: z.enum(REGIONS),
      industry: z.enum(INDUSTRIES),
      rank: z.int().min(1).max(TOP_RANK),
      revenue: z.int().min(0).max(30),
      expense: z.int().min(0).max(200),
      ipo: z.int().min(0).max(30),
      city: z.string(),
      latitude: z.number().min(-90).max(90),
      longitude: z.number().min(-180).max(180),
    }),
  )
  .length(COMPANY_COUNT)

export function companiesOf(pack: unknown = standardPack): Company[] {
  const parsed = packSchema.safeParse(pack)
  if (!parsed.success) throw new Mistake(`A company pack is a list of ${COMPANY_COUNT} company cards.`)
  const companies = parsed.data.map((row, id) => {
    const region = REGIONS.indexOf(row.region)
    const industry = INDUSTRIES.indexOf(row.industry)
    return { ...row, id, region, market: marketOf(region), industry, value: row.rank * VALUE_PER_RANK }
  })
  checkSpread(companies)
  return companies
}

/** The Power Combinations and the deal rest on these. */
function checkSpread(companies: readonly Company[]): void {
  const isEven = (size: number, key: (company: Company) => unknown) =>
    [...Map.groupBy(companies, key).values()].every((group) => group.length === size)
  if (!isEven(COMPANIES_PER_REGION, ({ region }) => region)) {
    throw new Mistake('A company pack has four companies in each region.')
  }
  if (!isEven(2, ({ market, industry }) => `${market} ${industry}`)) {
    throw new Mistake('A company pack has two of each industry in each market.')
  }
  if (companies.filter(({ rank }) => rank > 1).length < MAX_SEATS) {
    throw new Mistake('A company pack has at least four companies above rank 1.')
  }
}
