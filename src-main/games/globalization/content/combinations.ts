import { at } from '../../../engine/lists.ts'
import { AD_CAMPAIGN, PATENTS, PRICE_GOUGING, SYNERGY, TRADE_SECRET, type Card } from './assets.ts'
import { INDUSTRIES, type IndustryId } from './regions.ts'

interface PowerCombination {
  name: string
  group: 'Industry' | 'Geography' | 'Portfolio' | 'Monopoly'
  /** What it scores, or what each step of a Consistent or Scalar Portfolio or the first of a Monopoly does. */
  amount: number
  /** The Perceived Value cards that pair with it. */
  cards: readonly Card[]
}

export const COMBINATIONS = {
  distribution: { name: 'Power of Distribution', group: 'Industry', amount: 100, cards: PATENTS },
  persuasion: { name: 'Power of Persuasion', group: 'Industry', amount: 100, cards: [AD_CAMPAIGN] },
  production: { name: 'Power of Production', group: 'Industry', amount: 100, cards: [TRADE_SECRET] },
  quality: { name: 'Power of Quality', group: 'Industry', amount: 100, cards: PATENTS },
  marketShare: { name: 'Market Share', group: 'Geography', amount: 100, cards: [] },
  regionalDominance: { name: 'Regional Dominance', group: 'Geography', amount: 200, cards: [] },
  globalPresence: { name: 'Global Presence', group: 'Geography', amount: 200, cards: [] },
  diversification: { name: 'Diversification', group: 'Portfolio', amount: 200, cards: [SYNERGY] },
  consistent: { name: 'Consistent Portfolio', group: 'Portfolio', amount: 100, cards: [] },
  scalar: { name: 'Scalar Portfolio', group: 'Portfolio', amount: 100, cards: [] },
  monopoly: { name: 'Monopoly', group: 'Monopoly', amount: 100, cards: [PRICE_GOUGING] },
} as const satisfies Record<string, PowerCombination>

export type CombinationId = keyof typeof COMBINATIONS

export interface IndustryCombination {
  id: CombinationId
  industries: readonly IndustryId[]
}

function industries(...names: (typeof INDUSTRIES)[number][]): IndustryId[] {
  return names.map((name) => INDUSTRIES.indexOf(name))
}

export const INDUSTRY_COMBINATIONS: readonly IndustryCombination[] = [
  { id: 'distribution', industries: industries('Resources', 'Energy', 'Media') },
  { id: 'persuasion', industries: industries('Technology', 'Finance', 'Media') },
  { id: 'production', industries: industries('Manufacturing', 'Resources', 'Finance') },
  { id: 'quality', industries: industries('Technology', 'Energy', 'Manufacturing') },
]

/** A Consistent or Scalar Portfolio starts to score at this many companies. */
export const PORTFOLIO_SIZE = 3

export function portfolioAmount(id: 'consistent' | 'scalar', companies: number): number {
  return COMBINATIONS[id].amount * (companies - PORTFOLIO_SIZE + 1)
}

export const MONOPOLIES = [
  { companies: 2, name: 'Local Monopoly', amount: 100 },
  { companies: 3, name: 'Expanding Monopoly', amount: 200 },
  { companies: 4, name: 'Strategic Monopoly', amount: 300 },
  { companies: 5, name: 'Dominant Monopoly', amount: 400 },
  { companies: 6, name: 'Global Monopoly', amount: 600 },
] as const

export function monopolyOf(companies: number): (typeof MONOPOLIES)[number] {
  return at(MONOPOLIES, companies - MONOPOLIES[0].companies)
}
