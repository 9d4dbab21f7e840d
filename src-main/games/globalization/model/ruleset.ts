import type { Chance } from '../../../engine/chance.ts'
import type { Log, Seat } from '../../../engine/game.ts'
import type { HeldLegacies } from '../../../engine/legacies.ts'
import { at } from '../../../engine/lists.ts'
import type { Card, Cards } from '../content/assets.ts'
import type { Company, CompanyId } from '../content/companies.ts'
import { NO_PERKS, type Perks } from '../content/legacies.ts'
import type { Event } from './events.ts'
import type { State, Table } from './state.ts'

/** All that a set-up decides, worked out once. Rules, bots and presenter are each handed it. */
export interface Ruleset extends Amendable {
  seats: number
  /** By seat. */
  sides: readonly string[]
  companies: readonly Company[]
  /** The kinds of Asset card in play. */
  assetCards: readonly Card[]
  /** All their copies. Each hand and pile of the game is as long as this. */
  box: Readonly<Cards>
  /** The ids of the optional rules that are on. */
  rules: readonly string[]
  /** Both are by seat, and empty in a game without legacies. */
  legacies: HeldLegacies
  perks: readonly Perks[]
}

/** The points at which an optional rule can depart from the printed game. */
export interface Amendable {
  /** The net worth that a knock takes. */
  knockTarget: number
  /** The round that is final if nobody has knocked. */
  roundLimit: number
  /** Gives each seat its corporation and its hand, and says who goes first. */
  found: (ruleset: Ruleset, state: State, chance: Chance, log: Log<Event>) => Seat
  /** The extra starting cards for a company so many ranks below the dearest one dealt. */
  cardsForRanksBehind: (ranks: number) => number
  /** True if the player must decide something before they draw. */
  asksBeforeDraw: (ruleset: Ruleset, state: State) => boolean
  /** What comes off the printed expenses. */
  savings: (ruleset: Ruleset, table: Table, seat: Seat) => number
  afterGoingPublic: (state: State, company: CompanyId) => void
  /** Why the seat may not borrow at this point of the final round, as a clause, or null. */
  againstFinalLoan: (ruleset: Ruleset, table: Table, seat: Seat) => string | null
  finalInterest: boolean
  knockerPlaysAgain: boolean
  /** If not, each bid brings back those who have passed. */
  passIsFinal: boolean
  defaultersPlayOn: boolean
}

export function isOn({ rules }: Ruleset, { id }: { id: string }): boolean {
  return rules.includes(id)
}

export function perksOf({ perks }: Ruleset, seat: Seat): Perks {
  return perks[seat] ?? NO_PERKS
}

export function companyOf(ruleset: Ruleset, id: CompanyId): Company {
  return at(ruleset.companies, id)
}
