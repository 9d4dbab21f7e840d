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
  /** Milliseconds since 1970. */
  savedAt: number
  /** The id of the campaign that it is part of. */
  campaign: string | null
}

export interface Health {
  damaged: boolean
  /** For a damaged game: the round whose start it can go back to. */
  checkpoint: number | null
}

export interface Imported {
  kind: 'game' | 'campaign'
  id: string
  name: string
}

export interface ExportedFile {
  name: string
  bytes: Uint8Array
}
