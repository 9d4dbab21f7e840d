import { Mistake } from '../../engine/mistake.ts'
import { unlessDamaged } from '../../saves/failures.ts'
import { exportFileName, readExportFile, writeExportFile } from '../../saves/export-file.ts'
import type { GameRecord, Snapshot } from '../../saves/records.ts'
import type { Saves } from '../../saves/saves.ts'
import type { ListQuery } from '../../saves/game-list.ts'
import { verifyCampaign } from './verify-campaign.ts'
import { longestTitle } from '../messages/inputs.ts'
import { verifyGame, lastGoodCheckpoint } from './verify-game.ts'
import type { Matches } from '../match/matches.ts'
import { announce } from '../match/steps.ts'
import type { ExportedFile, Health, Imported, SlotCard } from '../messages/library.ts'
import { seatCards } from '../table/table-update.ts'

/** Whether a copy of the game would show one person another's hand. */
export function holdsOthersSecrets({ outcome, seats }: Snapshot): boolean {
  return !outcome && seats.filter(({ person }) => person).length > 1
}

/** A title with a word added, still within the limit. */
export function titled(name: string, addition: string): string {
  const suffix = ` (${addition})`
  return (
    Array.from(name)
      .slice(0, longestTitle - suffix.length)
      .join('') + suffix
  )
}

/** What can be done with saved games, short of playing them. */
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

  /** The copy stands alone, outside any campaign. */
  duplicate(id: string): string {
    const record = this.#takeOut(id, 'copied')
    return this.#saves.slots.add({ ...record, name: titled(record.name, 'copy') }).id
  }

  /** Takes the id of a game or of a campaign. */
  exportFile(id: string): ExportedFile {
    const { campaigns, gameList, slots } = this.#saves
    const campaign = campaigns.has(id) ? campaigns.load(id) : null
    const ids = campaign ? gameList.legsOf(id).map((leg) => leg.id) : [id]
    const games = ids.map((each) => this.#takeOut(each, 'exported'))
    return {
      name: exportFileName((campaign ?? slots.label(id)).name),
      bytes: writeExportFile({ campaign, games }),
    }
  }

  /** Stores the file's games under new ids, all or none. */
  importFile(bytes: Uint8Array): Imported {
    const { campaign, games } = readExportFile(bytes, this.#saves.upgrader)
    const { db, campaigns, slots } = this.#saves
    try {
      games.forEach(verifyGame)
      if (campaign) verifyCampaign(campaign, games)
    } catch (cause) {
      throw new Mistake('This file holds a game that is damaged or has been edited.', { cause })
    }
    if (campaign) {
      return db.write(() => {
        const id = campaigns.add(campaign)
        games.forEach((game, leg) => slots.add(game, { campaign: id, leg }))
        return { kind: 'campaign', id, name: campaign.name }
      })
    }
    const [game] = games
    if (!game || games.length > 1) throw new Mistake('This file holds neither one game nor a campaign.')
    return { kind: 'game', id: slots.add(game).id, name: game.name }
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

  #takeOut(id: string, how: 'copied' | 'exported'): GameRecord {
    if (holdsOthersSecrets(this.#saves.slots.load(id).snapshot)) {
      const match = this.#matches.peek(id)
      match.advance([announce(match.snapshot, `The host ${how} this game. A copy can show everyone's hand.`)])
    }
    return this.#saves.slots.record(id)
  }
}
