import type { Card } from './assets.ts'
import type { CombinationId } from './combinations.ts'
import type { CompanyId } from './companies.ts'
import type { Ruleset } from './ruleset.ts'

/** All that Power Combinations depend on. */
export interface Portfolio {
  companies: readonly CompanyId[]
  publicCompanies: readonly CompanyId[]
  offices: number
  /** The Perceived Value cards in hand. */
  cards: readonly Card[]
}

/** A Power Combination that a player has. */
export interface Achievement {
  id: CombinationId
  /** The market, region or industry, or the rank of a Consistent Portfolio. Null for one that scores once. */
  subject: number | null
  /** Such as "Expanding Monopoly". */
  name: string
  /** Such as "Finance" or "$30M × 3". Empty where the name says all. */
  detail: string
  /** Without the card. */
  amount: number
  companies: CompanyId[]
  /** The Perceived Value card that is paired with it. */
  card: Card | null
}

/** Power Combinations and the cards that match them, in all. */
export declare function perceivedValue(ruleset: Ruleset, portfolio: Portfolio): number
export declare function achievements(ruleset: Ruleset, portfolio: Portfolio): Achievement[]
