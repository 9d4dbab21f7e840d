import type { Seat } from '../../engine/game.ts'
import type { OptionalRule, Setup } from '../../engine/module.ts'
import type { Action } from './actions.ts'
import { companiesOf, type Company, type CompanyId } from './companies.ts'
import type { Actor } from './refusal.ts'
import type { State, Table } from './state.ts'
import { foundCorporations } from './turn/founding.ts'
import type { Play } from './types.ts'
import { OPTIONAL_RULES } from './variations/index.ts'

/** All that a set-up decides, worked out once. Rules, bots and presenter are each handed it. */
export interface Ruleset extends Amendable {
  seats: number
  companies: readonly Company[]
  /** The variations and house rules that are on. */
  optionalRules: readonly Variation[]
}

/** The points at which a variation or a house rule can depart from the printed game. */
interface Amendable {
  /** The net worth that a knock takes. */
  knockTarget: number
  /** The round that is final if nobody has knocked. */
  roundLimit: number
  /** Gives each seat its corporation and its hand, and says who goes first. */
  found: (play: Play) => Seat
  /** True if the player must decide something before they draw. */
  asksBeforeDraw: (play: Play) => boolean
  /** What comes off the printed expenses. */
  savings: (ruleset: Ruleset, table: Table, seat: Seat) => number
  afterGoingPublic: (state: State, company: CompanyId) => void
  /** Why the seat may not borrow at this point of the final round, as a clause, or null. */
  againstFinalLoan: (ruleset: Ruleset, table: Table, seat: Seat) => string | null
  finalInterest: boolean
  knockerPlaysAgain: boolean
}

/** A variation or a house rule. No two amend the same point, so they all combine. */
export interface Variation extends Omit<OptionalRule, 'excludes'> {
  amends?: Partial<Amendable>
  /** The legal Transactions that it adds. */
  transactions?: (player: Actor) => Action[]
}

const AS_PRINTED: Amendable = {
  knockTarget: 1000,
  roundLimit: 30,
  found: foundCorporations,
  asksBeforeDraw: () => false,
  savings: () => 0,
  afterGoingPublic: () => undefined,
  againstFinalLoan: () => 'the final round has no loans',
  finalInterest: false,
  knockerPlaysAgain: false,
}

export function rulesetOf({ sides, rules, pack }: Setup): Ruleset {
  const optionalRules = OPTIONAL_RULES.filter(({ id }) => rules.includes(id))
  const ruleset = { seats: sides.length, companies: companiesOf(pack), optionalRules, ...AS_PRINTED }
  for (const { amends } of optionalRules) Object.assign(ruleset, amends)
  return ruleset
}
