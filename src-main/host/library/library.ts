import { Mistake } from '../../engine/mistake.ts'
import { unlessDamaged } from '../../saves/failures.ts'
import type { Saves } from '../../saves/saves.ts'
import type { ListQuery } from '../../saves/game-list.ts'
import { verifyGame, lastGoodCheckpoint } from './verify-game.ts'
import type { Matches } from '../match/matches.ts'
import type { Health, SlotCard } from '../messages/library.ts'
import { seatCards } from '../table/table-update.ts'

/** Lists, renames, deletes and repairs saved games. */
export class Library {
  readonly #saves: Saves
  readonly #matches: Matches
  readonly #onDeletion: () => void

  /** `onDeletion` hears of a game that is deleted, or brought back. */
  constructor(saves: Saves, matches: Matches, onDeletion: () => void) {
    this.#onDeletion = onDeletion
    this.#saves = saves
    this.#matches = matches
  }

  list(query: ListQuery = {}): SlotCard[] {
    return this.#saves.gameList.list(query).map((slot) => ({ ...slot, seats: seatCards(slot.game, slot) }))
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
  examine(id: string): Health {
    const damaged = unlessDamaged(() => verifyGame(this.#saves.slots.record(id))) === null
    return { damaged, checkpoint: damaged ? (lastGoodCheckpoint(this.#saves, id)?.round ?? null) : null }
  }

  /** Takes a damaged game back to its last good checkpoint. */
  repair(id: string): void {
    if (!this.examine(id).damaged) throw new Mistake('This saved game is not damaged.')
    const checkpoint = lastGoodCheckpoint(this.#saves, id)
    if (!checkpoint) throw new Mistake('None of the checkpoints of this game can be read.')
    this.#saves.slots.restore(id, checkpoint)
    this.#matches.refresh(id)
  }
}
