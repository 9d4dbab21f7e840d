import { at, range } from '../../../engine/lists.ts'
import type { Card } from '../content/assets.ts'
import {
  COMBINATIONS,
  INDUSTRY_COMBINATIONS,
  monopolyOf,
  PORTFOLIO_SIZE,
  portfolioAmount,
  type CombinationId,
  type IndustryCombination,
} from '../content/combinations.ts'
import type { Company } from '../content/companies.ts'
import { PERCEIVED_VALUE_MATCHED } from '../content/figures.ts'
import {
  COMPANIES_PER_REGION,
  INDUSTRIES,
  MARKETS,
  REGIONS,
  REGIONS_PER_MARKET,
  TOP_RANK,
} from '../content/regions.ts'

export interface Score {
  id: CombinationId
  /** The market, region or industry, or the rank of a Consistent Portfolio. Null for one that scores once. */
  subject: number | null
  /** Without the card. */
  amount: number
  /** The Perceived Value card that is paired with it. */
  card: Card | null
}

/** How many companies a player can call on, by each thing that a combination asks for. */
export class Tally {
  readonly regions = new Array<number>(REGIONS.length).fill(0)
  readonly industries = new Array<number>(INDUSTRIES.length).fill(0)
  readonly ranks = new Array<number>(TOP_RANK + 1).fill(0)
  /** A bit for each industry in which both companies of some market are held. */
  localMonopolies = 0
  /** A bit for each pairing of industry and market that has been met. */
  #met = 0

  add({ region, market, industry, rank }: Company): void {
    this.regions[region] = at(this.regions, region) + 1
    this.industries[industry] = at(this.industries, industry) + 1
    this.ranks[rank] = at(this.ranks, rank) + 1
    const pairing = 1 << (industry * MARKETS.length + market)
    if (this.#met & pairing) this.localMonopolies |= 1 << industry
    this.#met |= pairing
  }

  /** The longest run of consecutive ranks. Of equal ones, the lowest. */
  longestRun(): { from: number; length: number } {
    let from = 1
    let longest = 0
    let length = 0
    for (let rank = 1; rank <= TOP_RANK; rank++) {
      length = at(this.ranks, rank) > 0 ? length + 1 : 0
      if (length <= longest) continue
      longest = length
      from = rank - length + 1
    }
    return { from, length: longest }
  }
}

/** A score sheet. Each Perceived Value card goes to the first combination that it fits. */
class Sheet {
  readonly scores: Score[] = []
  readonly #hand: readonly Card[]

  constructor(hand: readonly Card[]) {
    this.#hand = hand
  }

  award(id: CombinationId, subject: number | null = null, amount: number = COMBINATIONS[id].amount): void {
    this.scores.push({ id, subject, amount, card: this.#freeCardFor(id) })
  }

  #freeCardFor(id: CombinationId): Card | null {
    if (this.#hand.length === 0) return null
    for (const card of COMBINATIONS[id].cards) {
      if (this.#hand.includes(card) && !this.scores.some((score) => score.card === card)) return card
    }
    return null
  }
}

export function totalScore(scores: readonly Score[]): number {
  let total = 0
  for (const { amount, card } of scores) total += amount + (card === null ? 0 : PERCEIVED_VALUE_MATCHED)
  return total
}

export function scoreCombinations(tally: Tally, offices: number, hand: readonly Card[]): Score[] {
  const sheet = bestIndustrySheet(tally, hand)
  scoreGeography(sheet, tally, offices)
  scorePortfolios(sheet, tally)
  scoreMonopolies(sheet, tally)
  return sheet.scores
}

/** Every set of Industry combinations, with the companies that it takes from each industry. */
const INDUSTRY_SETS = range(2 ** INDUSTRY_COMBINATIONS.length).map((bits) => {
  const combinations = INDUSTRY_COMBINATIONS.filter((_, place) => bits & (1 << place))
  return { combinations, once: needing(combinations, 1), twice: needing(combinations, 2) }
})

/** A bit for each industry that at least `times` of the combinations ask for. */
function needing(combinations: readonly IndustryCombination[], times: number): number {
  const needs = INDUSTRIES.map(
    (_, id) => combinations.filter(({ industries }) => industries.includes(id)).length,
  )
  return atLeast(needs, times)
}

function atLeast(counts: readonly number[], least: number): number {
  let bits = 0
  for (let place = 0; place < counts.length; place++) if (at(counts, place) >= least) bits |= 1 << place
  return bits
}

/** A company serves in only one Industry combination, so the set that is worth most is picked. */
function bestIndustrySheet(tally: Tally, hand: readonly Card[]): Sheet {
  const lackingOne = ~atLeast(tally.industries, 1)
  const lackingTwo = ~atLeast(tally.industries, 2)
  let best = new Sheet(hand)
  for (const { combinations, once, twice } of INDUSTRY_SETS) {
    if (once === 0 || once & lackingOne || twice & lackingTwo) continue
    const sheet = new Sheet(hand)
    for (const { id } of combinations) sheet.award(id)
    if (totalScore(sheet.scores) > totalScore(best.scores)) best = sheet
  }
  return best
}

const WHOLE_MARKET = 2 ** REGIONS_PER_MARKET - 1

function scoreGeography(sheet: Sheet, tally: Tally, offices: number): void {
  const present = atLeast(tally.regions, 1)
  for (let market = 0; market < MARKETS.length; market++) {
    const inMarket = (present >> (market * REGIONS_PER_MARKET)) & WHOLE_MARKET
    if (inMarket === WHOLE_MARKET) sheet.award('marketShare', market)
  }
  tally.regions.forEach((held, region) => {
    if (held === COMPANIES_PER_REGION) sheet.award('regionalDominance', region)
  })
  if (offices === REGIONS.length) sheet.award('globalPresence')
}

function scorePortfolios(sheet: Sheet, tally: Tally): void {
  if (!tally.industries.includes(0)) sheet.award('diversification')
  tally.ranks.forEach((held, rank) => {
    if (held >= PORTFOLIO_SIZE) sheet.award('consistent', rank, portfolioAmount('consistent', held))
  })
  const { length } = tally.longestRun()
  if (length >= PORTFOLIO_SIZE) sheet.award('scalar', null, portfolioAmount('scalar', length))
}

function scoreMonopolies(sheet: Sheet, tally: Tally): void {
  tally.industries.forEach((held, industry) => {
    if (tally.localMonopolies & (1 << industry)) sheet.award('monopoly', industry, monopolyOf(held).amount)
  })
}
