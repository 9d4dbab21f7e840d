import type { LegacyId } from '../../engine/legacies.ts'
import type { Level } from '../../engine/levels.ts'
import type { Side } from '../../engine/module.ts'

export interface CampaignPlayer {
  name: string
  bot: Level | null
  /** The id of a bot's style in each game, by the game's id. */
  styles?: Record<string, string>
  lan: boolean
  points: number
  /** How many players have more points. */
  place: number
  /** Only in a campaign with legacies. */
  legacies?: LegacyCard[]
}

export interface LegacyCard {
  id: LegacyId
  name: string
  /** In each kind of game that is still to come, the next first. */
  effects: { game: string; text: string }[]
}

/** A player's pick from the open row. */
export interface LegacyTurn {
  kind: 'legacy'
  leg: number
  player: number
  order: number[]
  /** One that is neither taken nor open is held by the player already. */
  row: (LegacyCard & { takenBy: number | null; isOpen: boolean })[]
  /** A new one would replace one of theirs. */
  isFull: boolean
  /** They may take none. */
  mayKeep: boolean
}

export interface LegCard {
  game: string
  rules: string[]
  /** The saved game, once it has been dealt. */
  slot: string | null
  round: number | null
  /** By player, once picked. */
  sides: (Side | null)[]
  /** By player, once it is over. */
  outcome: { score: number; points: number; won: boolean }[] | null
}

/** What the campaign is waiting for. */
export type NextUp =
  | LegacyTurn
  | { kind: 'pick'; leg: number; player: number; order: number[]; open: Side[] }
  | { kind: 'deal'; leg: number }
  | { kind: 'play'; leg: number; slot: string }
  | { kind: 'over'; champions: number[] }

export interface CampaignPage {
  id: string
  name: string
  players: CampaignPlayer[]
  legs: LegCard[]
  /** Total points at the start and after each finished game: `course[point][player]`. */
  course: number[][]
  next: NextUp
}

export interface CampaignCard {
  id: string
  savedAt: number
  /** Null when it is damaged. It can still be deleted. */
  page: CampaignPage | null
}

export interface CampaignHealth {
  damaged: boolean
  /** Where a repair would take the campaign from: a backup, or else its games so far. */
  repair: 'backup' | 'games' | null
}
