import { Mistake } from '../../engine/mistake.ts'
import type { ListQuery } from '../../saves/game-list.ts'
import type { Paging } from '../../saves/order.ts'
import { packGame, packInTurns } from '../../saves/packed-game.ts'
import type { Saves } from '../../saves/saves.ts'
import { placesNow } from '../../saves/summary.ts'
import type { Matches } from '../match/matches.ts'
import type { DeletedCard, Health, SlotCard } from '../messages/library.ts'
import { seatCards } from '../table/table-update.ts'
import { diagnose } from './diagnosis.ts'
import { withOpenRoundRebuilt } from './rebuilding.ts'
import type { Tasks } from './tasks.ts'

/** Lists, renames, deletes and repairs saved games. */
export class Library {
  readonly #saves: Saves
  readonly #matches: Matches
  readonly #tasks: Tasks
  readonly #onDeletion: () => void

  /** `onDeletion` hears of a game that is deleted, or brought back. */
  constructor(saves: Saves, matches: Matches, tasks: Tasks, onDeletion: () => void) {
    this.#onDeletion = onDeletion
    this.#saves = saves
    this.#matches = matches
    this.#tasks = tasks
  }

  list(query: ListQuery = {}): SlotCard[] {
    return this.#saves.gameList
      .list(query)
      .map((slot) => ({ ...slot, seats: seatCards(slot.game, slot), placesNow: placesNow(slot) }))
  }

  deleted(paging: Paging): DeletedCard[] {
    return this.#saves.deleted.list(paging)
  }

  rename(id: string, name: string): void {
    this.#saves.gameList.rename(id, name)
    this.#matches.refresh(id)
  }

  setDeleted(id: string, deleted: boolean): void {
    this.#saves.gameList.setDeleted(id, deleted)
    this.#matches.refresh(id)
    this.#onDeletion()
  }

  /** Opens every part of a slot. */
  examine(id: string): Promise<Health> {
    return this.#tasks.run(null, async (pause) => (await diagnose(this.#saves, id, pause)).health)
  }

  damagedSettings(): string[] {
    return this.#saves.preferences.damaged()
  }

  repair(id: string): Promise<void> {
    return this.#tasks.run(null, async (pause) => {
      const slot = this.#saves.slots.label(id)
      const { health, mended } = await diagnose(this.#saves, id, pause)
      if (!health.damaged) throw new Mistake('This saved game is not damaged.')
      if (!mended) throw new Mistake('This saved game cannot be mended. A backup may hold it.')
      this.#saves.slots.replace(slot, await packInTurns(mended, pause))
      this.#matches.refresh(id)
    })
  }

  /** Undo needs the checkpoint of the round in play. Rebuilding a damaged one costs nothing, so nobody is asked. */
  mendOpenRound(id: string): void {
    const { slots, history } = this.#saves
    const slot = slots.load(id)
    if (slot.snapshot.outcome || history.rows(id).sound(slot.snapshot.round)) return
    try {
      slots.replace(slot, packGame(withOpenRoundRebuilt(slots.record(id))))
    } catch (error) {
      // On a disk that takes no write, the game still opens.
      if (!(error instanceof Mistake)) throw error
    }
  }
}
