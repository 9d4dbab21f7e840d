import { at, range, remove } from '../../../engine/lists.ts'
import { counted, listed } from '../../../engine/words.ts'
import {
  INDUSTRY_COMBINATIONS,
  MONOPOLIES,
  monopolyOf,
  PORTFOLIO_SIZE,
  portfolioAmount,
  type CombinationId,
  type IndustryCombination,
} from '../content/combinations.ts'
import type { Company } from '../content/companies.ts'
import {
  INDUSTRIES,
  marketOf,
  MARKETS,
  rankValue,
  regionName,
  REGIONS,
  TOP_RANK,
} from '../content/regions.ts'
import type { Achievement, Portfolio } from '../model/perceived-value.ts'
import type { Ruleset } from '../model/ruleset.ts'

/** What stands between a player and a combination, or its next step. */
export interface Gap {
  needs: string
  distance: number
  /** The companies that would close it, when one is enough. */
  closers: Company[]
  /** Given for a step whose name or score is not the combination's own. */
  name?: string
  amount?: number
  /** Given where some closers score more than `amount`. */
  amountWith?: (closer: Company) => number
}

export interface Goal {
  id: CombinationId
  /** As in an Achievement. */
  subject: number | null
  detail: string
  gap: Gap | null
}

/** The pack, split by whether a company counts toward the player's combinations. */
interface Split {
  held: Company[]
  rest: Company[]
}

export function goalsOf(ruleset: Ruleset, portfolio: Portfolio, achieved: readonly Achievement[]): Goal[] {
  const counts = ({ id }: Company) =>
    portfolio.companies.includes(id) || portfolio.publicCompanies.includes(id)
  const split = {
    held: ruleset.companies.filter(counts),
    rest: ruleset.companies.filter((one) => !counts(one)),
  }
  const once = (id: CombinationId, gap: Gap | null): Goal => ({ id, subject: null, detail: '', gap })
  return [
    ...INDUSTRY_COMBINATIONS.map((wanted) => once(wanted.id, industryGap(split, wanted, achieved))),
    ...MARKETS.map((name, market) => goal('marketShare', market, name, marketGap(split, market))),
    ...REGIONS.map((name, region) => goal('regionalDominance', region, name, regionGap(split, region))),
    once('globalPresence', presenceGap(portfolio.offices)),
    once('diversification', oneOfEach(split, 'industry', range(INDUSTRIES.length))),
    ...range(TOP_RANK, 1).map((rank) =>
      goal('consistent', rank, rankValue(rank), consistentGap(split, rank)),
    ),
    once('scalar', scalarGap(split)),
    ...INDUSTRIES.map((name, industry) => goal('monopoly', industry, name, monopolyGap(split, industry))),
  ]
}

function goal(id: CombinationId, subject: number, detail: string, gap: Gap | null): Goal {
  return { id, subject, detail, gap }
}

function gap(needs: string, distance: number, wanted: Company[]): Gap | null {
  if (distance === 0) return null
  return { needs, distance, closers: distance === 1 ? wanted : [] }
}

/** The nearest of several ways to a goal, each a list of what it lacks. */
function nearestWay(
  ways: number[][],
  rest: Company[],
  trait: 'industry' | 'rank',
  name: (value: number) => string,
): Gap | null {
  const distance = Math.min(...ways.map((missing) => missing.length))
  const nearest = ways.filter((missing) => missing.length === distance)
  const values = distance === 1 ? [...new Set(nearest.flat())] : at(nearest, 0)
  const wanted = rest.filter((company) => values.includes(company[trait]))
  return gap(`needs ${listed(values.map(name), distance === 1 ? 'or' : 'and')}`, distance, wanted)
}

/** Companies can be regrouped, so any set that is one combination larger and includes this one will do. */
function industryGap(
  { held, rest }: Split,
  wanted: IndustryCombination,
  achieved: readonly Achievement[],
): Gap | null {
  const met = INDUSTRY_COMBINATIONS.filter(({ id }) => achieved.some((other) => other.id === id))
  if (met.includes(wanted)) return null
  const others = INDUSTRY_COMBINATIONS.filter((other) => other !== wanted)
  const ways = [met, ...choose(others, met.length)].map((set) => {
    const missing = [wanted, ...set].flatMap(({ industries }) => industries)
    for (const { industry } of held) if (missing.includes(industry)) remove(missing, industry)
    return missing
  })
  return nearestWay(ways, rest, 'industry', (industry) => at(INDUSTRIES, industry))
}

function choose<Item>(items: readonly Item[], count: number): Item[][] {
  if (count === 0) return [[]]
  return items.flatMap((item, place) =>
    choose(items.slice(place + 1), count - 1).map((set) => [item, ...set]),
  )
}

function oneOfEach({ held, rest }: Split, trait: 'industry' | 'region', all: readonly number[]): Gap | null {
  const missing = all.filter((value) => !held.some((company) => company[trait] === value))
  const names = missing.map((value) => (trait === 'region' ? regionName(value) : at(INDUSTRIES, value)))
  const wanted = rest.filter((company) => missing.includes(company[trait]))
  return gap(`needs ${listed(names)}`, missing.length, wanted)
}

function marketGap(split: Split, market: number): Gap | null {
  const regions = range(REGIONS.length).filter((region) => marketOf(region) === market)
  return oneOfEach(split, 'region', regions)
}

function regionGap({ rest }: Split, region: number): Gap | null {
  const wanted = rest.filter((company) => company.region === region)
  return gap(`needs ${listed(wanted.map(({ name }) => name))}`, wanted.length, wanted)
}

function presenceGap(offices: number): Gap | null {
  return gap(`${offices} of ${REGIONS.length} offices`, REGIONS.length - offices, [])
}

function consistentGap({ held, rest }: Split, rank: number): Gap | null {
  const count = held.filter((company) => company.rank === rank).length
  const wanted = rest.filter((company) => company.rank === rank)
  const distance = Math.max(1, PORTFOLIO_SIZE - count)
  if (wanted.length < distance) return null
  const next = gap(`needs ${distance} more`, distance, wanted)
  return next && { ...next, amount: portfolioAmount('consistent', count + distance) }
}

function scalarGap({ held, rest }: Split): Gap | null {
  const lacks = (rank: number) => !held.some((company) => company.rank === rank)
  const runsOf = (length: number) =>
    range(TOP_RANK - length + 1, 1).map((from) => range(length, from).filter(lacks))
  const length = range(TOP_RANK - PORTFOLIO_SIZE + 1, PORTFOLIO_SIZE).find((size) =>
    runsOf(size).every((missing) => missing.length > 0),
  )
  if (length === undefined) return null
  const next = nearestWay(runsOf(length), rest, 'rank', rankValue)
  if (!next) return null
  if (next.closers.length === 0) return { ...next, amount: portfolioAmount('scalar', length) }
  // A company that fills a hole joins two runs, and so can be several steps at once.
  const amountWith = ({ rank }: Company) => {
    const isMade = (size: number) => runsOf(size).some((missing) => missing.every((one) => one === rank))
    return portfolioAmount('scalar', Math.max(...range(TOP_RANK, 1).filter(isMade)))
  }
  return { ...next, amount: Math.min(...next.closers.map(amountWith)), amountWith }
}

function monopolyGap(split: Split, industry: number): Gap | null {
  const held = split.held.filter((company) => company.industry === industry)
  const rest = split.rest.filter((company) => company.industry === industry)
  const inHeldMarket = (company: Company) =>
    held.some((other) => other !== company && other.market === company.market)
  if (rest.length === 0) return null
  if (held.length === 0) {
    const { name, companies } = MONOPOLIES[0]
    return {
      needs: `needs ${counted(companies, 'company', 'companies')} in one market`,
      distance: companies,
      closers: [],
      name,
    }
  }
  const started = held.some(inHeldMarket)
  const closers = started ? rest : rest.filter(inHeldMarket)
  const needs = started
    ? 'needs 1 more'
    : `needs ${listed(
        closers.map(({ name }) => name),
        'or',
      )}`
  const { name, amount } = monopolyOf(held.length + 1)
  return { needs, distance: 1, closers, name, amount }
}
