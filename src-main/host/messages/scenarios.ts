import type { Medal } from '../../engine/goals.ts'
import type { Level } from '../../engine/levels.ts'
import type { Holding } from '../../engine/scenario.ts'

// What a page is told of scenarios. None of it holds a position's hidden part, or a puzzle's solution.

export interface NeedCard {
  /** Such as "Lowest trait". */
  label: string
  /** Such as "at least 12". */
  wanted: string
  /** Null before the game, and for anyone but the player until it is over. */
  now: string | null
  met: boolean
}

export interface GoalCard {
  medal: Medal
  text: string
  needs: NeedCard[]
  met: boolean
}

/** How a game stands with its scenario. */
export interface ScenarioStanding {
  /** Null for one that is in no campaign. */
  id: string | null
  /** Only a challenge has one. */
  code: string | null
  name: string
  briefing: string
  isPuzzle: boolean
  goals: GoalCard[]
  /** Null until the game is over, and if it earned none. */
  medal: Medal | null
  /** Why this game earns no medal, whatever its goals come to. */
  forfeit: string | null
}

export interface Briefing {
  id: string
  game: string
  name: string
  text: string
  puzzle: boolean
  /** Such as "8 turns". */
  length: string | null
  rules: string[]
  /** The player's has no bot. */
  seats: { name: string; side: string; colour: string; bot: Level | null; style: string | null }[]
  holdings: Holding[]
  goals: GoalCard[]
  /** Null until it has been finished by a person's own play. */
  best: { medal: Medal | null; score: number; tries: number } | null
}

export interface StopCard {
  id: string
  caption: string
  /** Longitude and latitude. */
  at: readonly [number, number]
  /** The ids of those that open it. */
  after: readonly string[]
  isOpen: boolean
  briefing: Briefing
}

export interface CampaignProgress {
  game: string
  name: string
  tagline: string
  /** A gold counts as three. */
  medals: { won: number; of: number }
  /** The first scenario that is open and has no medal. Failing that, the first short of gold. */
  next: { id: string; name: string } | null
}

export interface CampaignMap extends CampaignProgress {
  stops: StopCard[]
  /** The unfinished tries, the latest first. */
  inProgress: { slot: string; stop: string; round: string; savedAt: number; goals: GoalCard[] }[]
}
