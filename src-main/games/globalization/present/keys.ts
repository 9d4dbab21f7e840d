import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import type { Target } from '../../../engine/prompt.ts'
import { ASSET_CARDS, type Card } from '../content/assets.ts'
import type { Company, CompanyId } from '../content/companies.ts'
import { INDUSTRIES, type RegionId } from '../content/regions.ts'

// The names by which prompts, the board, the log and the rules point at one another.

export const targetOf = {
  seat: (seat: Seat): Target => `seat:${seat}`,
  region: (region: RegionId): Target => `region:${region}`,
  company: (company: CompanyId): Target => `company:${company}`,
  card: (card: Card): Target => `card:${card}`,
}

export function companyEntry(company: CompanyId): string {
  return `company-${company}`
}

/** Both the card's rule and its icon. */
export function cardKey(card: Card): string {
  const { name, type } = at(ASSET_CARDS, card)
  return type === 'capital' ? 'capital' : name.toLowerCase().replaceAll(' ', '-')
}

export function industryIcon({ industry }: Pick<Company, 'industry'>): string {
  return at(INDUSTRIES, industry).toLowerCase()
}
