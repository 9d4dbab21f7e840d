import { at } from '../../../engine/lists.ts'
import { Mistake } from '../../../engine/mistake.ts'
import type { CompanyCard } from './pack/card.ts'
import { packSchema, STANDARD_PACK } from './pack/schema.ts'
import {
  INDUSTRIES,
  marketOf,
  REGIONS,
  VALUE_PER_RANK,
  type IndustryId,
  type MarketId,
  type RegionId,
} from './regions.ts'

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
  /** Empty if the pack names none. */
  city: string
  latitude: number
  longitude: number
}

export function companiesOf(pack: unknown): Company[] {
  if (pack === undefined) return STANDARD_PACK.map(companyFrom)
  const { data, error } = packSchema.safeParse(pack)
  if (error) throw new Mistake(`That is not a company pack: ${at(error.issues, 0).message}`)
  return data.map(companyFrom)
}

function companyFrom(card: CompanyCard, id: CompanyId): Company {
  const region = REGIONS.indexOf(card.region)
  const industry = INDUSTRIES.indexOf(card.industry)
  return { ...card, id, region, market: marketOf(region), industry, value: card.rank * VALUE_PER_RANK }
}
