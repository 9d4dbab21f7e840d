import type { Seat } from '../../engine/game.ts'
import type { Level } from '../../engine/levels.ts'
import type { GameInfo } from '../../engine/module.ts'
import type { SeatCard } from './table.ts'

export interface Catalog {
  games: GameInfo[]
  levels: { id: Level; name: string; text: string }[]
}

/** A saved game, as lists show it. */
export interface SlotCard {
  id: string
  name: string
  game: string
  round: number
  finished: boolean
  seats: SeatCard[]
  standings: number[]
  winners: Seat[]
  /** By seat, once it is over: how many finished ahead. */
  places: number[]
  /** The same at any time. A seat that has conceded is behind all the rest. */
  placesNow: number[]
  /** Milliseconds since 1970. */
  savedAt: number
  /** The id of the campaign that it is part of. */
  campaign: string | null
}

export interface Health {
  damaged: boolean
  /** For a game whose position is damaged: the round that a repair leaves it in. */
  checkpoint: number | null
  /** What a repair would keep: every move, or those before the damage. Null when there is none to offer. */
  repair: 'whole' | 'earlier' | null
  /** The numbers of the rounds that cannot be replayed in full. */
  lostRounds: number[]
  /** A position that no play could have led to. Such a game is not damaged, and still opens. */
  impossible: { round: number; cause: string } | null
}

export interface DeletedCard {
  id: string
  /** Null for a damaged campaign. */
  name: string | null
  /** Null for a campaign. */
  game: string | null
  deletedAt: number
}

export interface BackupCard {
  id: string
  takenAt: number
  bytes: number
  /** Why it is never rolled out: it is from before an upgrade, or before the database was lost. */
  keptFor: 'upgrade' | 'loss' | null
}

/** A game or a campaign in a backup. */
export interface BackupEntry {
  id: string
  /** Null for a damaged campaign. */
  name: string | null
  /** Null for a campaign. */
  game: { id: string; round: number; finished: boolean; inCampaign: boolean } | null
  savedAt: number
  /** How it stands to what is stored now. */
  likeness: 'missing' | 'deleted' | 'differs' | 'same'
}

export interface Restored {
  /** How many came back, counting the games of campaigns. */
  games: number
  campaigns: number
  /** How many games or campaigns the backup could not give. */
  unreadable: number
  /** How many games the career gained, if any. */
  careerGames?: number
  /** When one was asked for, and came back: its id now. */
  id: string | null
}

export interface Imported {
  /** A scenario is only opened, and nothing is stored until it is begun. */
  kind: 'game' | 'campaign' | 'career' | 'scenario'
  id: string
  name: string
  /** For a career: how many of its games were not counted here already. */
  added?: number
}

export interface ExportedFile {
  name: string
  bytes: Uint8Array
}
