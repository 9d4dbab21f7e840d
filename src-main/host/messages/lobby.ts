import type { Seat } from '../../engine/game.ts'
import type { Level } from '../../engine/levels.ts'
import type { CampaignPage } from './campaign.ts'

export interface LobbyPlayer {
  name: string
  /** Its seat in the game being played. In a campaign, that changes from game to game. */
  seat: Seat | null
  place: 'desktop' | 'lan' | 'bot'
  /** The bot that plays it, for good or for now. */
  bot: Level | null
  /** The id of the guest who holds it. */
  guest: string | null
}

export interface LobbyGuest {
  id: string
  name: string
  /** A page of theirs is connected. */
  here: boolean
}

/** A game or a campaign, as those who gather for it see it. */
export interface LobbyPage {
  id: string
  name: string
  /** The saved game to sit down at. Null until a campaign's first game is dealt. */
  slot: string | null
  /** That game is not over. */
  isInPlay: boolean
  campaign: CampaignPage | null
  players: LobbyPlayer[]
  guests: LobbyGuest[]
  /** The seat on the LAN whose person must move. */
  awaited: Seat | null
}
