import { at } from '../../engine/lists.ts'
import type { Setup } from '../../engine/module.ts'
import { companiesOf, type Company, type CompanyId } from './companies.ts'

/** All that a set-up decides, worked out once. Rules, bots and presenter are each handed it. */
export interface Ruleset {
  seats: number
  companies: readonly Company[]
  /** The net worth that a knock takes. */
  knockTarget: number
  /** The round that is final if nobody has knocked. */
  roundLimit: number
}

export function rulesetOf(setup: Setup): Ruleset {
  return { seats: setup.sides.length, companies: companiesOf(setup.pack), knockTarget: 1000, roundLimit: 30 }
}

export function companyOf(ruleset: Ruleset, id: CompanyId): Company {
  return at(ruleset.companies, id)
}
