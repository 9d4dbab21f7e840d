import type { Seat } from '../../engine/game.ts'
import type { GameLength } from '../../engine/length.ts'
import type { Level } from '../../engine/levels.ts'
import type { CampaignPage } from './campaign.ts'

export interface LobbyPlayer {
  name: string
  /** Its seat in the game being played. In a campaign, that changes from game to game. */
  seat: Seat | null
  /** The id of its nation or colour in that game. Null until it has one. */
  side: string | null
  place: 'desktop' | 'lan' | 'bot'
  /** The bot that plays it, for good or for now. */
  bot: Level | null
  /** The id of its bot's style in the game being played, if it has one. */
  style?: string
  /** A fixed rule plays it, and not its `bot`. */
  puzzleRival?: true
  /** Its person has conceded the game in play. */
  conceded?: true
  /** The id of the guest who holds it. */
  guest: string | null
  /** That guest is ready for the next deal. */
  ready: boolean
}

export interface LobbyGuest {
  id: string
  name: string
  /** A page of theirs is connected. */
  here: boolean
}

/** What has been chosen for a game that is yet to be dealt. */
export interface UndealtCard {
  rules: string[]
  length: GameLength | null
}

/** A game or a campaign, as those who gather for it see it. */
export interface LobbyPage {
  id: string
  name: string
  /** The id of the game that is played. Null until a campaign's first is dealt. */
  game: string | null
  /** The saved game to sit down at. Null until one is dealt. */
  slot: string | null
  /** That game is not over. */
  isInPlay: boolean
  campaign: CampaignPage | null
  undealt: UndealtCard | null
  /** The clock of the game that is set up, or in play. */
  clock: { seconds: number; paused: boolean } | null
  players: LobbyPlayer[]
  guests: LobbyGuest[]
  /** The seat on the LAN whose person must move. */
  awaited: Seat | null
  /** The seats of all the people whom the game is waiting for, here or on the LAN. */
  waitingFor: Seat[]
}
