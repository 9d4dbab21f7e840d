import { Mistake } from '../../engine/mistake.ts'
import { exportFileName, readExportFile, writeExportFile } from '../../saves/export-file.ts'
import type { GameRecord, Snapshot } from '../../saves/records.ts'
import type { Saves } from '../../saves/saves.ts'
import type { Matches } from '../match/matches.ts'
import { announce } from '../match/steps.ts'
import type { ExportedFile, Imported } from '../messages/library.ts'
import { titled } from './titles.ts'
import { verifyCampaign } from './verify-campaign.ts'
import { verifyGame } from './verify-game.ts'

/** Whether a copy of the game would show one person another's hand. */
export function holdsOthersSecrets({ outcome, seats }: Snapshot): boolean {
  return !outcome && seats.filter(({ person }) => person).length > 1
}

/** Copies, exports and imports whole games and campaigns. */
export class Transfers {
  readonly #saves: Saves
  readonly #matches: Matches

  constructor(saves: Saves, matches: Matches) {
    this.#saves = saves
    this.#matches = matches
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

  #takeOut(id: string, how: 'copied' | 'exported'): GameRecord {
    if (holdsOthersSecrets(this.#saves.slots.load(id).snapshot)) {
      const match = this.#matches.peek(id)
      match.advance([announce(match.snapshot, `The host ${how} this game. A copy can show everyone's hand.`)])
    }
    return this.#saves.slots.record(id)
  }
}
