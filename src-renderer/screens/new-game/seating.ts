import type { GameInfo } from '../../../src-main/engine/module.ts'
import type { NewGame } from '../../../src-main/host/messages/inputs.ts'

type Seat = NewGame['seats'][number]

/** A row of the form. An empty name leaves the choice of one to the host. */
export interface SeatDraft extends Seat {
  key: number
  name: string
}

/** People come first. */
export function draftSeats({ seats }: NewGame): SeatDraft[] {
  return seats
    .map((seat, key) => ({ ...seat, key, name: seat.name ?? '' }))
    .sort((one, other) => Number(one.bot !== null) - Number(other.bot !== null))
}

export function seatsToSend(seats: readonly SeatDraft[]): Seat[] {
  return seats.map(({ name, side, bot, lan }) => ({ name: name.trim() || undefined, side, bot, lan }))
}

/** Taking a side that another seat holds swaps the two. */
export function giveSide(seats: SeatDraft[], seat: SeatDraft, side: string): void {
  const holder = seats.find((other) => other.side === side)
  if (holder) holder.side = seat.side
  seat.side = side
}

/** The newcomer takes the first free side, and the level of the bot before it. */
export function addBot(seats: SeatDraft[], { sides, players }: Pick<GameInfo, 'sides' | 'players'>): void {
  const free = sides.find(({ id }) => seats.every(({ side }) => side !== id))
  if (!free || seats.length >= players.max) return
  const key = Math.max(...seats.map((seat) => seat.key)) + 1
  seats.push({ key, name: '', side: free.id, bot: seats.at(-1)?.bot ?? 'normal' })
}
