import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import { take, type Card, type Cards } from '../assets.ts'
import type { CompanyId } from '../companies.ts'
import type { Payment } from '../payment.ts'
import type { Corporation, Table } from '../state.ts'
import type { RegionId } from '../world.ts'

/** How things would stand for one seat after a move. Each step returns a copy, and shares what it leaves alone. */
export interface Prospect {
  seat: Seat
  table: Table
  /** Read only for its Action and Perceived Value cards. */
  hand: Readonly<Cards>
  cash: number
}

function own({ table, seat }: Prospect): Corporation {
  return at(table.players, seat)
}

function withTable(prospect: Prospect, changes: Partial<Table>): Prospect {
  return { ...prospect, table: { ...prospect.table, ...changes } }
}

function withOwn(prospect: Prospect, changes: Partial<Corporation>): Prospect {
  return withTable(prospect, {
    players: prospect.table.players.with(prospect.seat, { ...own(prospect), ...changes }),
  })
}

export function playing(prospect: Prospect, cards: readonly Card[]): Prospect {
  if (cards.length === 0) return prospect
  const hand = prospect.hand.slice()
  for (const card of cards) take(hand, card)
  return { ...prospect, hand }
}

export function paying(prospect: Prospect, { spent, cash, borrowed }: Payment): Prospect {
  const paid = { ...playing(prospect, spent), cash: prospect.cash - cash }
  return borrowed > 0 ? withOwn(paid, { debt: own(paid).debt + borrowed }) : paid
}

export function withOffice(prospect: Prospect, region: RegionId): Prospect {
  return withOwn(prospect, { offices: [...own(prospect).offices, region] })
}

export function withFactory(prospect: Prospect, company: CompanyId): Prospect {
  return withTable(prospect, { factories: [...prospect.table.factories, company] })
}

export function withCompany(prospect: Prospect, company: CompanyId): Prospect {
  return withOwn(prospect, { companies: [...own(prospect).companies, company] })
}

export function takingOver(prospect: Prospect, company: CompanyId): Prospect {
  const publicCompanies = prospect.table.publicCompanies.filter((listing) => listing.company !== company)
  return withTable(withCompany(prospect, company), { publicCompanies })
}

export function floating(prospect: Prospect, company: CompanyId, raised: number): Prospect {
  const companies = own(prospect).companies.filter((owned) => owned !== company)
  const publicCompanies = [...prospect.table.publicCompanies, { company, by: prospect.seat }]
  return { ...withTable(withOwn(prospect, { companies }), { publicCompanies }), cash: prospect.cash + raised }
}

export function withDisasters(prospect: Prospect, disasters: RegionId[]): Prospect {
  return withTable(prospect, { disasters })
}
