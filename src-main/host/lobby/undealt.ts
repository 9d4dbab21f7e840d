import { randomBytes } from 'node:crypto'
import { z } from 'zod'
import { at } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import { byLot } from '../../engine/styles.ts'
import { gameModule } from '../../games/index.ts'
import type { Saves } from '../../saves/saves.ts'
import { withSidesDrawn } from '../match/lots.ts'
import { withNamesApart } from '../match/names.ts'
import { dealNewGame } from '../match/new-game.ts'
import { askedGame, type AskedGame } from '../messages/inputs.ts'
import { placeOf, type GameOrCampaign } from './game-or-campaign.ts'

const key = 'lan/undealt'
const stored = z.object({ id: z.string(), choices: askedGame })

type AskedSeat = AskedGame['seats'][number]

/** A game that is set up, but not dealt until its guests have chosen their sides. There is one at most. */
export class Undealt {
  readonly #saves: Saves
  readonly #ownName: () => string
  readonly #onChange: () => void

  constructor(saves: Saves, ownName: () => string, onChange: () => void) {
    this.#saves = saves
    this.#ownName = ownName
    this.#onChange = onChange
  }

  /** Takes the place of any other, and gives its id. */
  prepare(choices: AskedGame): string {
    const id = `undealt-${randomBytes(6).toString('hex')}`
    this.#saves.db.write(() => {
      this.forget()
      this.#keep(id, choices)
    })
    this.#onChange()
    return id
  }

  has(id: string): boolean {
    return this.#stored()?.id === id
  }

  choices(id: string): AskedGame {
    const found = this.#stored()
    if (found?.id !== id) throw new Mistake('That game is not waiting to be dealt.')
    return found.choices
  }

  change(id: string, changes: Partial<AskedGame>): void {
    this.#keep(id, { ...this.choices(id), ...changes })
    this.#onChange()
  }

  /** With no name, the seat goes by that of its side. */
  reseat(id: string, player: number, change: Pick<AskedSeat, 'lan' | 'name'>): void {
    const { seats } = this.choices(id)
    this.change(id, { seats: seats.with(player, { ...at(seats, player), ...change }) })
  }

  /** Null leaves it to a lot. Whichever seat had that side gets this one's. */
  giveSide(id: string, player: number, side: string | null): void {
    const { seats } = this.choices(id)
    const before = seats[player]
    if (!before) throw new Mistake('There is no such seat at this table.')
    const withSide = (seat: AskedSeat, given?: string) => ({ ...seat, side: given, drawn: undefined })
    const swapped = seats.map((seat) => (seat.side === side ? withSide(seat, before.side) : seat))
    this.change(id, { seats: swapped.with(player, withSide(before, side ?? undefined)) })
  }

  /** For one that has been dealt, or replaced. */
  forget(): void {
    const found = this.#stored()
    if (found) this.#saves.guests.forgetClaims(found.id)
    this.#saves.preferences.clear(key)
  }

  page(id: string): GameOrCampaign {
    const { game, seats, rules, length = null, clock } = this.choices(id)
    const { info } = gameModule(game)
    const own = seats.find(({ bot, lan }) => !bot && !lan)
    const players = seats.map((seat, player) => {
      const side = info.sides.find((each) => each.id === seat.side)
      return {
        name: seat.name ?? (seat === own ? this.#ownName() : (side?.name ?? `Player ${player + 1}`)),
        seat: null,
        side: side?.id ?? null,
        bot: seat.bot,
        ...(seat.style && seat.style !== byLot && { style: seat.style }),
        place: placeOf(!seat.bot, seat.lan ?? false),
      }
    })
    return {
      id,
      name: info.name,
      game,
      slot: null,
      isInPlay: false,
      campaign: null,
      undealt: { rules, length },
      clock: clock ? { seconds: clock, paused: false } : null,
      players: withNamesApart(players),
    }
  }

  #stored() {
    return this.#saves.preferences.get(key, stored)
  }

  /** A trial deal refuses now whatever the real one would. */
  #keep(id: string, choices: AskedGame): void {
    dealNewGame(withSidesDrawn(choices), this.#ownName())
    this.#saves.preferences.set(key, { id, choices })
  }
}
