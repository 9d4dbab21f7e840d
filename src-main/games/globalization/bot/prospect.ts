import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import {
  BROKER,
  cashIn,
  count,
  DISASTER,
  LAWYER,
  perceivedValueIn,
  type Card,
  type Cards,
} from '../content/assets.ts'
import type { CompanyId } from '../content/companies.ts'
import { BUILDING_VALUE, KNOCK_BONUS, PERCEIVED_VALUE_PAYS } from '../content/figures.ts'
import { REGIONS, type RegionId } from '../content/regions.ts'
import { expenses, fullDraw, halvedDraw, ipoOf } from '../model/finances.ts'
import { cardsNeeded } from '../model/payment.ts'
import { companyOf, perksOf, type Ruleset } from '../model/ruleset.ts'
import type { Table } from '../model/state.ts'
import type { Portfolios, Scored } from './portfolios.ts'

const NONE: readonly number[] = []

/** What all the prospects at one table share. */
export interface Setting {
  ruleset: Ruleset
  portfolios: Portfolios
  table: Table
}

/**
 * One seat's books, as they stand or as a move would leave them. They are running totals, so that a bot
 * can weigh a move without copying the table. Each step returns a copy.
 */
export class Prospect {
  readonly setting: Setting
  readonly seat: Seat
  portfolio: Scored
  cash = 0
  /** How many cards of an IPO are counted in `cash` before they have been seen. */
  undrawn = 0
  debt = 0
  offices = 0
  factories = 0
  stricken = false
  /** Of the owned companies, in all. */
  value = 0
  revenue = 0
  expenses = 0
  ipo = 0
  /** A turn has only one IPO, so this is the most that the next can draw. */
  largestIpo = 0
  lawyers = 0
  disasters = 0
  brokers = 0
  /** The values of the public companies that it could reclaim, the dearest first. */
  listed: readonly number[] = NONE

  private constructor(setting: Setting, seat: Seat, portfolio: Scored) {
    this.setting = setting
    this.seat = seat
    this.portfolio = portfolio
  }

  static of(setting: Setting, seat: Seat, hand: Readonly<Cards>): Prospect {
    const { ruleset, portfolios, table } = setting
    const { companies, offices, debt } = at(table.players, seat)
    const pool = companies.slice()
    for (const { company } of table.publicCompanies) pool.push(company)
    const portfolio = portfolios.of(pool, perceivedValueIn(hand), offices.length === REGIONS.length)
    const prospect = new Prospect(setting, seat, portfolio)
    for (const company of companies) prospect.#count(company, 1)
    for (const { company, by } of table.publicCompanies) if (by === seat) prospect.#list(company)
    prospect.cash = cashIn(hand)
    prospect.debt = debt
    prospect.offices = offices.length
    prospect.stricken = table.disasters.some((region) => offices.includes(region))
    prospect.expenses = expenses(ruleset, table, seat)
    prospect.lawyers = count(hand, LAWYER)
    prospect.disasters = count(hand, DISASTER)
    prospect.brokers = count(hand, BROKER)
    return prospect
  }

  get netWorth(): number {
    const bonus = this.setting.table.knocker === this.seat ? KNOCK_BONUS : 0
    const buildings = BUILDING_VALUE * (this.offices + this.factories)
    return this.cash + this.value + buildings + this.portfolio.amount + bonus - this.debt
  }

  /** What would be left once the debt was paid with cash and idle Perceived Value cards. */
  get spare(): number {
    return this.cash + this.portfolio.idle * PERCEIVED_VALUE_PAYS - this.debt
  }

  /** The cards that its next turn begins with. */
  get draw(): number {
    const perks = perksOf(this.setting.ruleset, this.seat)
    const full = fullDraw(this.revenue, this.factories, perks)
    return this.stricken ? halvedDraw(full, perks) : full
  }

  get actionCards(): number {
    return this.lawyers + this.disasters + this.brokers
  }

  /** Field by field, which is several times faster than a spread. */
  copy(): Prospect {
    const copy = new Prospect(this.setting, this.seat, this.portfolio)
    copy.cash = this.cash
    copy.undrawn = this.undrawn
    copy.debt = this.debt
    copy.offices = this.offices
    copy.factories = this.factories
    copy.stricken = this.stricken
    copy.value = this.value
    copy.revenue = this.revenue
    copy.expenses = this.expenses
    copy.ipo = this.ipo
    copy.largestIpo = this.largestIpo
    copy.lawyers = this.lawyers
    copy.disasters = this.disasters
    copy.brokers = this.brokers
    copy.listed = this.listed
    return copy
  }

  playing(card: Card): Prospect {
    const after = this.copy()
    if (card === LAWYER) after.lawyers--
    else if (card === DISASTER) after.disasters--
    else after.brokers--
    return after
  }

  /** It spends the Perceived Value cards that it can best spare. */
  paying(cash: number, borrowed = 0, spent = 0): Prospect {
    const after = this.copy()
    const { companies, cards, everywhere } = this.portfolio
    after.cash -= cash
    after.debt += borrowed
    if (spent > 0) after.portfolio = this.setting.portfolios.of(companies, cards.slice(spent), everywhere)
    return after
  }

  /** With as many Perceived Value cards put toward the debt as cash needs to clear it. Null if all fall short. */
  clearedByCards(): Prospect | null {
    const spent = cardsNeeded(this.debt, this.cash, this.portfolio.cards)?.length
    return spent ? this.paying(0, -Math.min(this.debt, spent * PERCEIVED_VALUE_PAYS), spent) : null
  }

  withOffice(region: RegionId): Prospect {
    const after = this.copy()
    const { companies, cards } = this.portfolio
    after.offices++
    after.stricken ||= this.setting.table.disasters.includes(region)
    if (after.offices === REGIONS.length) after.portfolio = this.setting.portfolios.of(companies, cards, true)
    return after
  }

  withFactory(): Prospect {
    const after = this.copy()
    after.factories++
    return after
  }

  withDisasters(disasters: readonly RegionId[]): Prospect {
    const { offices } = at(this.setting.table.players, this.seat)
    const after = this.copy()
    after.stricken = disasters.some((region) => offices.includes(region))
    return after
  }

  /** With a company from the deck. */
  buying(company: CompanyId): Prospect {
    const after = this.sharing(company)
    after.#count(company, 1)
    return after
  }

  /** With a public company, whoever took it public. */
  brokering(company: CompanyId, reclaimed: boolean): Prospect {
    const after = this.playing(BROKER)
    const { value } = companyOf(this.setting.ruleset, company)
    after.#count(company, 1)
    if (reclaimed) after.listed = this.listed.toSpliced(this.listed.indexOf(value), 1)
    return after
  }

  /** With one of its companies taken public, and each card drawn for it counted at `cardCash`. */
  floating(company: CompanyId, cardCash: number): Prospect {
    const { ruleset, table } = this.setting
    const after = this.copy()
    after.#count(company, -1)
    after.#list(company)
    after.undrawn = ipoOf(ruleset, this.seat, company)
    after.cash += Math.round(after.undrawn * cardCash)
    after.largestIpo = 0
    const owner = at(table.players, this.seat)
    const companies = owner.companies.filter((other) => other !== company)
    for (const other of companies)
      after.largestIpo = Math.max(after.largestIpo, ipoOf(ruleset, this.seat, other))
    // It may have been part of a stack, which paid less than its members would.
    if (table.stacks) {
      const players = table.players.with(this.seat, { ...owner, companies })
      after.expenses = expenses(ruleset, { ...table, players }, this.seat)
    }
    return after
  }

  /** With a rival's company gone public. */
  sharing(company: CompanyId): Prospect {
    const after = this.copy()
    after.portfolio = this.setting.portfolios.adding(this.portfolio, company)
    return after
  }

  /** With a public company taken by a rival. */
  losing(company: CompanyId): Prospect {
    const after = this.copy()
    after.portfolio = this.setting.portfolios.losing(this.portfolio, company)
    return after
  }

  #count(company: CompanyId, copies: 1 | -1): void {
    const { value, revenue, expense } = companyOf(this.setting.ruleset, company)
    const ipo = ipoOf(this.setting.ruleset, this.seat, company)
    this.value += copies * value
    this.revenue += copies * revenue
    this.expenses += copies * expense
    this.ipo += copies * ipo
    this.largestIpo = Math.max(this.largestIpo, ipo)
    if (this.setting.table.factories.includes(company)) this.factories += copies
  }

  #list(company: CompanyId): void {
    const { value } = companyOf(this.setting.ruleset, company)
    const listed = []
    for (const other of this.listed) if (other >= value) listed.push(other)
    listed.push(value)
    for (const other of this.listed) if (other < value) listed.push(other)
    this.listed = listed
  }
}
