import { at, range, remove } from '../../../engine/lists.ts'
import type { Card } from '../content/assets.ts'
import { COMBINATIONS, INDUSTRY_COMBINATIONS, monopolyOf } from '../content/combinations.ts'
import type { Company, CompanyId } from '../content/companies.ts'
import { INDUSTRIES, MARKETS, rankValue, REGIONS } from '../content/regions.ts'
import { scoreCombinations, Tally, totalScore, type Score } from './combination-scores.ts'
import { companyOf, type Ruleset } from './ruleset.ts'

/** All that Power Combinations depend on. */
export interface Portfolio {
  companies: readonly CompanyId[]
  publicCompanies: readonly CompanyId[]
  offices: number
  /** The Perceived Value cards in hand. */
  cards: readonly Card[]
}

/** A Power Combination that a player has, with the words and the companies behind it. */
export interface Achievement extends Score {
  /** Such as "Expanding Monopoly". */
  name: string
  /** Such as "Finance" or "$30M × 3". Empty where the name says all. */
  detail: string
  companies: CompanyId[]
}

function tallyOf(ruleset: Ruleset, { companies, publicCompanies }: Portfolio): Tally {
  const tally = new Tally()
  for (const id of companies) tally.add(companyOf(ruleset, id))
  for (const id of publicCompanies) tally.add(companyOf(ruleset, id))
  return tally
}

export function scoresOf(ruleset: Ruleset, portfolio: Portfolio): Score[] {
  return scoreCombinations(tallyOf(ruleset, portfolio), portfolio.offices, portfolio.cards)
}

/** Power Combinations and the cards that match them, in all. */
export function perceivedValue(ruleset: Ruleset, portfolio: Portfolio): number {
  return totalScore(scoresOf(ruleset, portfolio))
}

export function achievements(ruleset: Ruleset, portfolio: Portfolio): Achievement[] {
  // Owned companies come first, so a public one is named only where it is needed.
  const held = [...portfolio.companies, ...portfolio.publicCompanies].map((id) => companyOf(ruleset, id))
  const evidence = { held, unassigned: [...held], tally: tallyOf(ruleset, portfolio) }
  return scoresOf(ruleset, portfolio).map((score) => {
    const { detail = '', companies } = explain(score, evidence)
    const { name } = score.id === 'monopoly' ? monopolyOf(companies.length) : COMBINATIONS[score.id]
    return { ...score, name, detail, companies: companies.map(({ id }) => id) }
  })
}

interface Evidence {
  held: Company[]
  /** Not yet used for an Industry combination. */
  unassigned: Company[]
  tally: Tally
}

function explain(
  score: Score,
  { held, unassigned, tally }: Evidence,
): { detail?: string; companies: Company[] } {
  const subject = score.subject ?? 0
  const sharing = (key: 'market' | 'region' | 'industry' | 'rank') =>
    held.filter((one) => one[key] === subject)
  switch (score.id) {
    case 'marketShare':
      return { detail: at(MARKETS, subject), companies: oneOfEach(sharing('market'), 'region') }
    case 'regionalDominance':
      return { detail: at(REGIONS, subject), companies: sharing('region') }
    case 'globalPresence':
      return { companies: [] }
    case 'diversification':
      return { companies: oneOfEach(held, 'industry') }
    case 'consistent': {
      const companies = sharing('rank')
      return { detail: `${rankValue(subject)} × ${companies.length}`, companies }
    }
    case 'scalar': {
      const { from, length } = tally.longestRun()
      const detail = `${rankValue(from)} to ${rankValue(from + length - 1)}`
      return { detail, companies: oneOfEach(held, 'rank', range(length, from)) }
    }
    case 'monopoly':
      return { detail: at(INDUSTRIES, subject), companies: sharing('industry') }
    default: {
      const wanted = INDUSTRY_COMBINATIONS.find(({ id }) => id === score.id)?.industries
      const companies = oneOfEach(unassigned, 'industry', wanted)
      for (const company of companies) remove(unassigned, company)
      return { companies }
    }
  }
}

function oneOfEach(
  companies: readonly Company[],
  key: 'region' | 'industry' | 'rank',
  wanted: Iterable<number> = new Set(companies.map((company) => company[key])),
): Company[] {
  return [...wanted].flatMap((value) => companies.find((company) => company[key] === value) ?? [])
}
