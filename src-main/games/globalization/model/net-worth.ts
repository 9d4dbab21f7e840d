import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import { cardName, cashIn, perceivedValueIn, type Card, type Cards } from '../content/assets.ts'
import type { CompanyId } from '../content/companies.ts'
import { BUILDING_VALUE, KNOCK_BONUS, PERCEIVED_VALUE_MATCHED } from '../content/figures.ts'
import { factoryCount, totalOf } from './finances.ts'
import { achievements, perceivedValue, type Achievement, type Portfolio } from './perceived-value.ts'
import type { Ruleset } from './ruleset.ts'
import type { Table } from './state.ts'

/** All that net worth depends on. Change a copy to ask "what if?". */
export interface Holdings extends Portfolio {
  factories: number
  cash: number
  debt: number
  knocked: boolean
}

export type NetWorthLine = { label: string; amount: number } & (
  | { kind: 'cash' | 'offices' | 'factories' | 'knock' | 'debt' }
  | { kind: 'companies'; companies: readonly CompanyId[] }
  | { kind: 'combination'; achievement: Achievement }
  | { kind: 'perceivedValue'; card: Card }
)

/** For a rival, pass an empty hand: `handOf` gives one. */
export function holdingsOf(table: Table, seat: Seat, hand: Readonly<Cards>): Holdings {
  const { companies, offices, debt } = at(table.players, seat)
  return {
    companies,
    publicCompanies: table.publicCompanies.map(({ company }) => company),
    offices: offices.length,
    cards: perceivedValueIn(hand),
    factories: factoryCount(table, seat),
    cash: cashIn(hand),
    debt,
    knocked: table.knocker === seat,
  }
}

export function netWorth(ruleset: Ruleset, holdings: Holdings): number {
  const { cash, companies, offices, factories, knocked, debt } = holdings
  const assets = totalOf(ruleset, companies, 'value') + BUILDING_VALUE * (offices + factories)
  return cash + assets + perceivedValue(ruleset, holdings) + (knocked ? KNOCK_BONUS : 0) - debt
}

/** The lines add up to `netWorth`. Those worth nothing are left out. */
export function netWorthLines(ruleset: Ruleset, holdings: Holdings): NetWorthLine[] {
  const { cash, companies, offices, factories, knocked, debt } = holdings
  const lines: NetWorthLine[] = [
    { kind: 'cash', label: 'Cash', amount: cash },
    { kind: 'companies', label: 'Companies', amount: totalOf(ruleset, companies, 'value'), companies },
    { kind: 'offices', label: 'Offices', amount: BUILDING_VALUE * offices },
    { kind: 'factories', label: 'Factories', amount: BUILDING_VALUE * factories },
    ...achievements(ruleset, holdings).flatMap(achievementLines),
    { kind: 'knock', label: 'Knocking bonus', amount: knocked ? KNOCK_BONUS : 0 },
    { kind: 'debt', label: 'Debt', amount: -debt },
  ]
  return lines.filter(({ amount }) => amount !== 0)
}

function achievementLines(achievement: Achievement): NetWorthLine[] {
  const { name, detail, amount, card } = achievement
  const label = detail ? `${name} (${detail})` : name
  const line: NetWorthLine = { kind: 'combination', label, amount, achievement }
  if (card === null) return [line]
  return [
    line,
    { kind: 'perceivedValue', label: `${cardName(card)} card`, amount: PERCEIVED_VALUE_MATCHED, card },
  ]
}
