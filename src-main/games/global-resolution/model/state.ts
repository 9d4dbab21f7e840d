import type { Deck } from '../../../engine/deck.ts'
import type { Seat } from '../../../engine/game.ts'
import type { CrisisId } from '../content/crises.ts'
import type { CrisisDecisionKind } from '../content/decision-lists.ts'
import type { DevelopmentId } from '../content/developments.ts'
import type { NationId } from '../content/nations.ts'
import type { WarBinding } from '../content/rows.ts'
import type { Stats, Trait } from '../content/stats.ts'

export const PHASES = [
  'quirk',
  'opportunity',
  'trade',
  'growth',
  'policy',
  'prestige',
  'crisis',
  'end',
] as const
export type Phase = (typeof PHASES)[number]

export interface War {
  type: 'war'
  card: CrisisId
  next: WarBinding
  /** Waiting for the next Diplomacy roll. */
  bonus: number
  /** Its holder has had a Military Success in it. */
  won: boolean
}

export interface Disaster {
  type: 'disaster'
  card: CrisisId
  /** Magnitude still to be paid off. */
  points: number
}

export interface EconomicCrisis {
  type: 'economic'
  card: CrisisId
  /** End phase losses still to come. */
  timer: number
  /** Waiting for the next Stimulus roll. */
  bonus: number
}

export interface Problem {
  type: 'living' | 'crime'
  card: CrisisId
  /** Waiting for the next Fund or Crackdown roll. */
  bonus: number
}

export interface PeaceTalks {
  type: 'peace'
  card: CrisisId
  /** By seat, waiting for the next Host roll. */
  bonuses: number[]
}

export interface Appeal {
  type: 'aid' | 'technology'
  card: CrisisId
  markers: number
}

export type HeldCrisis = War | Disaster | EconomicCrisis | Problem
export type GlobalCrisis = PeaceTalks | Appeal
export type OpenCrisis = HeldCrisis | GlobalCrisis

/** All of this is public. */
export interface Player extends Stats {
  nation: NationId
  /** Oldest first. */
  crises: HeldCrisis[]
  /** What is left this turn of trade offers, Development plays and Crisis flips. */
  offers: number
  plays: number
  flips: number
  /** How many cards from the top of the Crisis deck the player has seen. */
  foresight: number
  /** A Financial Reform is waiting to shorten the next Economic crisis. */
  reformed: boolean
  /** The Disaster points paid off this turn. It is absent unless the rules limit them in all. */
  paidOff?: number
  /** Its trade offers, halved every second turn. Bots tire of a pest by it. A game begun without it stays so. */
  recentOffers?: number
}

/** A fifth war, a Scandal and an Environmental card lie in no row: they are only here. */
export interface CrisisDecision {
  kind: CrisisDecisionKind
  card: CrisisId
}

export type Decision =
  /** For a quirk, or down to the hand limit. */
  | { kind: 'discard'; count: number }
  | { kind: 'offer' | 'grow' | 'convert' | 'policy' }
  /** The rival answers an offer, and then the proposer confirms it. */
  | { kind: 'answer' | 'confirm'; rival: Seat }
  | CrisisDecision

/** The cards of an open trade. They stay in their hands until it is confirmed. */
export interface Trade {
  offered: DevelopmentId[]
  wants: Trait | null
  /** Empty until the rival answers. */
  returned: DevelopmentId[]
}

/** What everyone can see. A state and a view are both one of these, so a rule written for it serves both. */
export interface World {
  turn: number
  lastTurn: number
  /** The table has agreed that no turn follows this one. */
  stopped?: true
  phase: Phase
  /** Whose part of the phase it is. That seat acts, except when a rival answers its offer. */
  seat: Seat
  /** Null once the game is over. */
  decision: Decision | null
  /** The crises that the seat still has to decide on in this phase, after the present one. */
  agenda: CrisisId[]
  /** By seat, which is rank order. */
  players: Player[]
  /** Oldest first. */
  globals: GlobalCrisis[]
}

export interface State extends World {
  hands: DevelopmentId[][]
  trade: Trade | null
  developmentDeck: Deck
  crisisDeck: Deck
}
