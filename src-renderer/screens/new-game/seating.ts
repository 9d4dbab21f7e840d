import type { GameInfo } from '../../../src-main/engine/module.ts'
import type { byLot as lot } from '../../../src-main/engine/styles.ts'
import type { AskedGame, NewGame } from '../../../src-main/host/messages/inputs.ts'

export const byLot: typeof lot = 'lot'

/** A row of the form. An empty name leaves the choice of one to the host, and no side leaves it to a lot. */
export interface SeatDraft extends Pick<AskedGame['seats'][number], 'side' | 'bot' | 'lan'> {
  key: number
  name: string
  handicap: number
  /** Kept while a person holds the seat, but sent only for a bot. */
  style: string | null
}

/** People come first. */
export function draftSeats({ seats }: NewGame): SeatDraft[] {
  return seats
    .map(({ name = '', side, drawn, bot, lan, handicap = 0, style = byLot }, key) => ({
      key,
      name,
      side: drawn ? undefined : side,
      bot,
      lan,
      handicap,
      style,
    }))
    .sort((one, other) => Number(one.bot !== null) - Number(other.bot !== null))
}

export function seatsToSend(seats: readonly SeatDraft[]): AskedGame['seats'] {
  return seats.map(({ name, side, bot, lan, handicap, style }) => ({
    name: name.trim() || undefined,
    side,
    bot,
    lan,
    handicap: handicap || undefined,
    style: bot ? style : undefined,
  }))
}

/** Taking a side that another seat holds swaps the two. */
export function giveSide(seats: SeatDraft[], seat: SeatDraft, side: string | undefined): void {
  const holder = side && seats.find((other) => other.side === side)
  if (holder) holder.side = seat.side
  seat.side = side
}

/** The newcomer has the level of the bot before it. It draws a lot where sides differ, or takes the first free one. */
export function addBot(
  seats: SeatDraft[],
  { sides, players, draft }: Pick<GameInfo, 'sides' | 'players' | 'draft'>,
): void {
  if (seats.length >= players.max) return
  const free = draft ? undefined : sides.find(({ id }) => seats.every(({ side }) => side !== id))
  const key = Math.max(...seats.map((seat) => seat.key)) + 1
  seats.push({ key, name: '', side: free?.id, bot: seats.at(-1)?.bot ?? 'normal', handicap: 0, style: byLot })
}

export function hasSeveralPeople(seats: readonly Pick<SeatDraft, 'bot'>[]): boolean {
  return seats.filter(({ bot }) => !bot).length > 1
}
