import type { Seat } from '../../engine/game.ts'
import type { Match } from '../match/match.ts'
import type { Claims, Guest, Guests } from '../../saves/guests.ts'
import type { GameOrCampaign } from './game-or-campaign.ts'

/** Which guest plays whom in one game or campaign, as it was last read. */
export class SeatClaims {
  readonly gameOrCampaign: GameOrCampaign
  readonly #guests: Guests
  #claims: Claims

  constructor(guests: Guests, gameOrCampaign: GameOrCampaign) {
    this.gameOrCampaign = gameOrCampaign
    this.#guests = guests
    this.#claims = guests.claims(gameOrCampaign.id)
  }

  holder(player: number): Guest | null {
    return (this.gameOrCampaign.players[player]?.place === 'lan' && this.#claims[player]) || null
  }

  seatsOf(guest: string, { slot, snapshot }: Match): Seat[] {
    if (slot.id !== this.gameOrCampaign.slot) return []
    return this.gameOrCampaign.players
      .flatMap(({ seat }, player) => (seat !== null && this.holder(player)?.id === guest ? [seat] : []))
      .filter((seat) => snapshot.seats[seat]?.lan)
  }

  setHolder(player: number, guest: Guest | null): void {
    const others = Object.entries(this.#claims).filter(([each]) => each !== String(player))
    const claims: Claims = { ...Object.fromEntries(others), ...(guest && { [player]: guest }) }
    this.#guests.putClaims(this.gameOrCampaign.id, claims)
    this.#claims = claims
  }
}
