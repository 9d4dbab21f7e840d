import type { Seat } from '../../../engine/game.ts'
import type { Card, Cards } from '../content/assets.ts'
import type { CompanyId } from '../content/companies.ts'
import type { MarketId, RegionId } from '../content/regions.ts'

/** What everyone can see of a player. */
export interface Corporation {
  /** The initial market, where offices are cheap. */
  market: MarketId
  companies: CompanyId[]
  offices: RegionId[]
  debt: number
  /** Could not meet expenses in the final round. */
  defaulted: boolean
}

export interface PublicCompany {
  company: CompanyId
  /** Who last took it public, and so reclaims it free. */
  by: Seat
}

export interface Turn {
  seat: Seat
  /** The company that this turn's one IPO was for. */
  wentPublic: CompanyId | null
  /** Had debt when Transactions ended. */
  owesInterest: boolean
  /** Disaster Relief: the regions that this turn has appealed for. */
  appeals?: RegionId[]
  /** Knocker Plays Again: this is the knocker's turn after the rivals'. */
  encore?: true
}

export interface Bidding {
  name: 'bidding'
  company: CompanyId
  /** Who is being asked. */
  bidder: Seat
  /** Null until someone opens. */
  high: { seat: Seat; amount: number } | null
  passed: Seat[]
}

export interface Appeal {
  name: 'appeal'
  region: RegionId
  /** Who is being asked. */
  pledger: Seat
  /** By seat. Those not yet asked have 0. */
  pledges: number[]
}

/** The decision that the game is waiting for. */
export type Stage =
  | { name: 'insurance' }
  | { name: 'expenses' }
  | { name: 'transactions' }
  | Appeal
  | { name: 'privateAuction'; company: CompanyId }
  | { name: 'choosing'; flipped: CompanyId[] }
  | Bidding
  | { name: 'paying'; company: CompanyId; winner: Seat; price: number }
  | { name: 'over' }

/** All that lies face up. A state and a view are both tables, so a rule that needs no more takes either. */
export interface Table {
  round: number
  /** Who opens each round. */
  first: Seat
  knocker: Seat | null
  /** The table has agreed to stop with this round, so nobody can knock. */
  lastRound?: number
  turn: Turn
  stage: Stage
  players: Corporation[]
  publicCompanies: PublicCompany[]
  /** The companies, owned or public, that have a factory. */
  factories: CompanyId[]
  disasters: RegionId[]
  /** Streamlining: each is two or more companies with one owner and one industry. */
  stacks?: CompanyId[][]
  bank: Cards
  discard: Cards
  /** Capital cards that the Bank has issued beyond those in the box. */
  extras: Cards
  /** The bottom of the Companies deck, which all saw go under. The first is nearest the top. */
  seenCompanies: CompanyId[]
}

export interface Player extends Corporation {
  hand: Cards
}

export interface State extends Table {
  players: Player[]
  /** The last is on top. */
  assetDeck: Card[]
  /** The top of the Companies deck, above `seenCompanies`. The first is on top. */
  unseenCompanies: CompanyId[]
}
