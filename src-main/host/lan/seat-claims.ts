import type { Seat } from '../../engine/game.ts'
import type { Match } from '../match.ts'
import type { Claims, Guest, GuestBook } from './guest-book.ts'
import type { Occasion } from './occasion.ts'

/** Which guest plays whom at one occasion, as it was last read. */
export class SeatClaims {
  readonly occasion: Occasion
  readonly #book: GuestBook
  #claims: Claims

  constructor(book: GuestBook, occasion: Occasion) {
    this.occasion = occasion
    this.#book = book
    this.#claims = book.claims(occasion.id)
  }

  holder(player: number): Guest | null {
    return (this.occasion.players[player]?.place === 'lan' && this.#claims[player]) || null
  }

  seatsOf(guest: string, { slot, snapshot }: Match): Seat[] {
    if (slot.id !== this.occasion.slot) return []
    return this.occasion.players
      .flatMap(({ seat }, player) => (seat !== null && this.holder(player)?.id === guest ? [seat] : []))
      .filter((seat) => snapshot.seats[seat]?.lan)
  }

  setHolder(player: number, guest: Guest | null): void {
    const others = Object.entries(this.#claims).filter(([each]) => each !== String(player))
    this.#keep(guest ? [...others, [String(player), guest]] : others)
  }

  freeSeatsOf(guest: string): void {
    this.#keep(Object.entries(this.#claims).filter(([, { id }]) => id !== guest))
  }

  #keep(entries: [string, Guest][]): void {
    const claims = Object.fromEntries(entries)
    this.#book.putClaims(this.occasion.id, claims)
    this.#claims = claims
  }
}
