// The rulebook's fixed figures. Money is in $M.

export const MAX_SEATS = 4
export const STARTING_HAND = 10
/** Ours: the extra starting cards of each step of a handicap. */
export const HANDICAP_CARDS = [5, 10, 18]
/** The Bank keeps this many each of $1M, $5M and $10M. */
export const BANK_PILE = 5
export const REVENUE_CAP = 15
export const HOME_OFFICE_PRICE = 10
export const FOREIGN_OFFICE_PRICE = 20
export const FACTORY_PRICE = 10
/** What an office or a factory adds to hard assets and net worth. */
export const BUILDING_VALUE = 10
export const MAX_DISASTERS = 3
export const AUCTION_FLIP = 3
/** What a Perceived Value card pays toward a purchase or debt. */
export const PERCEIVED_VALUE_PAYS = 25
/** What a Perceived Value card adds to net worth beside its Power Combination. */
export const PERCEIVED_VALUE_MATCHED = 100
export const KNOCK_BONUS = 100
/** The debt on each face of the Interest Die. */
export const INTEREST_DIE = [1, 1, 5, 5, 10, 10] as const

export const NET_WORTH = { name: 'Net worth', prefix: '$', suffix: 'M' }

export function money(amount: number): string {
  return `${amount < 0 ? '−' : ''}$${Math.abs(amount).toLocaleString('en-GB')}M`
}
