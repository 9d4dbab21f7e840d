import type { Seat } from '../../../engine/game.ts'
import type { Measure, Measures } from '../../../engine/goals.ts'
import { at } from '../../../engine/lists.ts'
import { listed } from '../../../engine/words.ts'
import { COMBINATIONS } from '../content/combinations.ts'
import type { Company } from '../content/companies.ts'
import { money } from '../content/figures.ts'
import { INDUSTRIES, MARKETS, regionName, REGIONS } from '../content/regions.ts'
import { expenses } from '../model/finances.ts'
import { holdingsOf } from '../model/net-worth.ts'
import { scoresOf, type Portfolio } from '../model/perceived-value.ts'
import { handOf } from '../model/queries.ts'
import { companyOf, type Ruleset } from '../model/ruleset.ts'
import type { Table } from '../model/state.ts'
import type { View } from '../model/view.ts'

/** Later than any game lasts. */
const NEVER = 99

interface PortfolioMeasure extends Omit<Measure, 'read'> {
  read(portfolio: Portfolio, of: readonly string[]): number
}

/** The measures that are read from a portfolio alone, so that a bot can take them of one that it has in mind. */
export function portfolioMeasures(ruleset: Ruleset) {
  return {
    companies: {
      label: (of) => `${of.length > 0 ? `${listed(of, 'or')} companies` : 'Companies'}, yours or public`,
      subjects: [...INDUSTRIES, ...REGIONS, ...MARKETS],
      read: ({ companies, publicCompanies }, of) =>
        [...companies, ...publicCompanies].filter((id) => isAmong(companyOf(ruleset, id), of)).length,
    },
    offices: { label: () => 'Offices', read: ({ offices }) => offices },
    combinations: {
      label: (of) => (of.length > 0 ? listed(of, 'or') : 'Power Combinations'),
      subjects: Object.values(COMBINATIONS).map(({ name }) => name),
      read: (portfolio, of) =>
        scoresOf(ruleset, portfolio).filter(({ id }) => of.length === 0 || of.includes(COMBINATIONS[id].name))
          .length,
    },
  } satisfies Record<string, PortfolioMeasure>
}

function isAmong({ industry, region, market }: Company, of: readonly string[]): boolean {
  const kinds: string[] = [at(INDUSTRIES, industry), regionName(region), at(MARKETS, market)]
  return of.length === 0 || kinds.some((kind) => of.includes(kind))
}

export function measuresOf(ruleset: Ruleset): Measures<View> {
  const onTable = (measure: PortfolioMeasure): Measure<View> => ({
    ...measure,
    read: ({ view }, seat, of) => measure.read(holdingsOf(view, seat, handOf(view, seat)), of),
  })
  return {
    ...Object.fromEntries(
      Object.entries(portfolioMeasures(ruleset)).map(([id, each]) => [id, onTable(each)]),
    ),
    debt: {
      label: () => 'Debt or unpaid expenses',
      read: ({ view }, seat) => owed(ruleset, view, seat),
      shown: (figure) => (figure > 0 ? `${money(figure)} owed` : 'none'),
    },
    'knock-round': {
      label: () => 'Round of your knock',
      read: ({ view }, seat) => (view.knocker === seat ? roundOfKnock(view, seat) : NEVER),
      shown: (figure) => (figure === NEVER ? 'no knock' : String(figure)),
    },
  }
}

/** It is 0 only for a seat that may win, so a default always counts for something. */
function owed(ruleset: Ruleset, table: Table, seat: Seat): number {
  const { debt, defaulted } = at(table.players, seat)
  return debt + (defaulted ? Math.max(1, expenses(ruleset, table, seat)) : 0)
}

/** The final round runs once round the table from the knocker, so it passes the first player at most once. */
function roundOfKnock({ round, first, turn, players }: Table, knocker: Seat): number {
  const place = (seat: Seat) => (seat - first + players.length) % players.length
  return turn.encore || place(turn.seat) < place(knocker) ? round - 1 : round
}
