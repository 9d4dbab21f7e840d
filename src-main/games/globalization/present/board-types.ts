import type { Seat } from '../../../engine/game.ts'
import type { Fact, Target } from '../../../engine/prompt.ts'
import type { CompanyId } from '../content/companies.ts'

/** What the Vue board draws. Money that the page animates is a number of $M, and the rest is text. */
export interface Board {
  markets: { name: string; own: boolean }[]
  industries: { name: string; icon: string }[]
  regions: RegionTile[]
  /** Indexed by `CompanyId`. */
  companies: CompanyCard[]
  /** Indexed by seat. */
  players: PlayerCard[]
  /** Null for a spectator. */
  own: OwnSide | null
  piles: Piles
}

export interface RegionTile {
  name: string
  target: Target
  offices: Seat[]
  disaster: boolean
  /** What an office would cost the viewer. Null if they have one here. */
  officePrice: string | null
}

export interface CompanyCard {
  id: CompanyId
  name: string
  target: Target
  entry: string
  icon: string
  industry: string
  region: string
  latitude: number
  longitude: number
  rank: number
  value: string
  /** Such as "Draws 3 + 1". */
  draws: string
  costs: string
  ipo: string
  owner: Seat | null
  isPublic: boolean
  factory: boolean
  /** Under Streamlining. `top` is the company whose expense the stack pays. */
  stack: { top: CompanyId; size: number; text: string } | null
  /** Flipped or up for auction. */
  spotlit: boolean
  /** Where the card is, in words. */
  status: string
}

export interface PlayerCard {
  seat: Seat
  name: string
  target: Target
  active: boolean
  worth: number
  /** The hand is hidden, so the true figure may be higher. */
  atLeast: boolean
  /** From 0 to 1: how far the worth has come toward a knock. */
  share: number
  /** Such as "4 companies", "12 cards", "owes $40M". */
  summary: string[]
  badge: 'Knocked' | 'Defaulted' | null
  /** For a rival whose cards alone could let them knock on their next turn: what they would then be worth. */
  threat: { label: string; text: string; sure: boolean; low: number; high: number } | null
  market: string
  companies: CompanyId[]
  /** They add up to `worth`. */
  lines: BookLine[]
  books: BookLine[]
}

export interface BookLine extends Fact {
  entry: string
}

export interface OwnSide {
  seat: Seat
  cash: number
  hand: Stack[]
  /** What all Power Combinations score, with their cards. */
  combinations: number
  tracker: TrackerRow[]
  /** The rows that matter most now, for the short tracker. */
  highlights: TrackerRow[]
  /** How many combinations are scoring, and have no room among those. */
  unlisted: number
}

/** The copies of one Asset card in a hand or a pile. */
export interface Stack {
  name: string
  target: Target
  entry: string
  icon: string
  capital: boolean
  count: number
  text: string
  /** A Perceived Value card that is scoring. */
  matched: boolean
}

export interface TrackerRow {
  key: string
  entry: string
  group: string
  name: string
  /** Such as "Western" or "$30M × 3". */
  detail: string
  /** What it scores now, or null. */
  scores: string | null
  /** Such as "+$100M with Synergy". */
  bonus: string | null
  /** The combination, or its next step. Null when there is no more to gain. */
  next: TrackerStep | null
}

export interface TrackerStep {
  name: string
  amount: string
  /** Such as "needs Media". */
  needs: string
  /** How many companies or offices are missing. */
  distance: number
  /** Any one of these would complete it. */
  companies: CompanyId[]
  /** Such as "with this company", while one of them is on offer. */
  onOffer: string | null
}

export interface Piles {
  assetDeck: number
  bank: Stack[]
  discard: Stack[]
  discardSize: number
  /** Capital cards issued beyond those in the box. */
  extras: Stack[]
  companyDeck: { faceDown: number; faceUp: CompanyId[] }
  factories: CompanyId[]
  publicCompanies: CompanyId[]
}
