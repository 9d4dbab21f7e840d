import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import { cashIn, perceivedValueIn, type Cards } from '../content/assets.ts'
import type { CompanyId } from '../content/companies.ts'
import { BUILDING_VALUE, HOME_OFFICE_PRICE, PERCEIVED_VALUE_PAYS, REVENUE_CAP } from '../content/figures.ts'
import type { Perks } from '../content/legacies.ts'
import { marketOf, type RegionId } from '../content/regions.ts'
import { isFinalRound, listingOf } from './queries.ts'
import { companyOf, perksOf, type Ruleset } from './ruleset.ts'
import type { Table } from './state.ts'

export interface Draw {
  /** Cards from companies, after the cap. */
  revenue: number
  factories: number
  /** Before any halving. */
  full: number
  halved: boolean
  cards: number
}

export function totalOf(
  ruleset: Ruleset,
  companies: readonly CompanyId[],
  figure: 'value' | 'revenue' | 'expense' | 'ipo',
): number {
  let total = 0
  for (const id of companies) total += companyOf(ruleset, id)[figure]
  return total
}

export function ipoOf(ruleset: Ruleset, seat: Seat, company: CompanyId): number {
  const { ipo, value } = companyOf(ruleset, company)
  return value < perksOf(ruleset, seat).smallIpoUnder ? ipo + 1 : ipo
}

/** The cards that the seat's companies would each draw by going public, the most first. */
export function iposOf(ruleset: Ruleset, table: Table, seat: Seat): number[] {
  const ipos = at(table.players, seat).companies.map((id) => ipoOf(ruleset, seat, id))
  return ipos.sort((one, other) => other - one)
}

/** A factory on a public company is nobody's. */
export function factoryCount(table: Table, seat: Seat): number {
  const { companies } = at(table.players, seat)
  let factories = 0
  for (const company of table.factories) if (companies.includes(company)) factories++
  return factories
}

export function nextDraw(ruleset: Ruleset, table: Table, seat: Seat): Draw {
  const { companies, offices } = at(table.players, seat)
  const revenue = Math.min(REVENUE_CAP, totalOf(ruleset, companies, 'revenue'))
  const factories = factoryCount(table, seat)
  const perks = perksOf(ruleset, seat)
  const halved = table.disasters.some((region) => offices.includes(region))
  const full = fullDraw(revenue, factories, perks)
  return { revenue, factories, full, halved, cards: halved ? halvedDraw(full, perks) : full }
}

export function fullDraw(revenue: number, factories: number, { leanUnder }: Perks): number {
  return Math.min(REVENUE_CAP, revenue) + factories + (revenue < leanUnder ? 1 : 0)
}

export function halvedDraw(full: number, { relief }: Perks): number {
  return Math.min(full, Math.ceil(full / 2) + relief)
}

export function expenses(ruleset: Ruleset, table: Table, seat: Seat): number {
  const printed = totalOf(ruleset, at(table.players, seat).companies, 'expense')
  return Math.max(0, printed - ruleset.savings(ruleset, table, seat) - perksOf(ruleset, seat).thrift)
}

function hardAssets(ruleset: Ruleset, table: Table, seat: Seat): number {
  const { companies, offices } = at(table.players, seat)
  return totalOf(ruleset, companies, 'value') + BUILDING_VALUE * (offices.length + factoryCount(table, seat))
}

/** Why the Bank is closed to the seat, as a clause, or null. */
export function againstLoans(ruleset: Ruleset, table: Table, seat: Seat): string | null {
  return isFinalRound(ruleset, table) ? ruleset.againstFinalLoan(ruleset, table, seat) : null
}

/** What the seat can still borrow. */
export function credit(ruleset: Ruleset, table: Table, seat: Seat): number {
  if (againstLoans(ruleset, table, seat)) return 0
  return Math.max(0, hardAssets(ruleset, table, seat) - at(table.players, seat).debt)
}

export function officePrice(ruleset: Ruleset, table: Table, seat: Seat, region: RegionId): number {
  return marketOf(region) === at(table.players, seat).market
    ? HOME_OFFICE_PRICE
    : perksOf(ruleset, seat).foreignOfficePrice
}

/** What a public company costs, besides the Broker card. */
export function brokerPrice(ruleset: Ruleset, table: Table, seat: Seat, company: CompanyId): number {
  if (listingOf(table, company)?.by === seat) return 0
  return Math.ceil(companyOf(ruleset, company).value * perksOf(ruleset, seat).takeoverShare)
}

/** The most that the seat could pay for a purchase or bid: cash, Perceived Value cards and credit. */
export function spendingPower(ruleset: Ruleset, table: Table, seat: Seat, hand: Readonly<Cards>): number {
  return cashIn(hand) + perceivedValueIn(hand).length * PERCEIVED_VALUE_PAYS + credit(ruleset, table, seat)
}
