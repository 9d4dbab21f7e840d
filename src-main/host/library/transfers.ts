import { Mistake } from '../../engine/mistake.ts'
import { within, type Pause } from '../../engine/pause.ts'
import { exportFileName, readCampaign, readGame, writeExportFile } from '../../saves/export-file.ts'
import { Damaged } from '../../saves/failures.ts'
import { packInTurns, type PackedGame } from '../../saves/packed-game.ts'
import type { Campaign } from '../../saves/campaign-record.ts'
import { extend, type GameRecord, type Snapshot } from '../../saves/records.ts'
import type { Saves } from '../../saves/saves.ts'
import type { GameTexts, Unsealed } from '../../saves/unseal.ts'
import type { Matches } from '../match/matches.ts'
import { copyNote } from '../match/owed-note.ts'
import { announce } from '../match/steps.ts'
import type { ExportedFile, Imported } from '../messages/library.ts'
import { careerId, exportCareer, importCareer } from './career-file.ts'
import { impossibilityIn } from './impossible.ts'
import { partCopy, partImport } from './second-try.ts'
import type { Tasks } from './tasks.ts'
import { titled } from './titles.ts'
import { verifyCampaign } from './verify-campaign.ts'
import { verifyInTurns } from './verify-game.ts'

/** Runs `unseal`: in another thread, wherever a table may be open. */
export type Unsealer = (bytes: Uint8Array) => Unsealed | Promise<Unsealed>

const unsound = 'This file holds a game that is damaged or has been edited.'

/** Whether a copy of the game would show one person another's hand. */
export function holdsOthersSecrets({ outcome, seats }: Snapshot): boolean {
  return !outcome && seats.filter(({ person }) => person).length > 1
}

/** Copies, exports and imports whole games and campaigns, while play goes on. */
export class Transfers {
  readonly #saves: Saves
  readonly #matches: Matches
  readonly #tasks: Tasks
  readonly #unseal: Unsealer

  constructor(saves: Saves, matches: Matches, tasks: Tasks, unseal: Unsealer) {
    this.#saves = saves
    this.#matches = matches
    this.#tasks = tasks
    this.#unseal = unseal
  }

  /** The copy stands alone, outside any campaign. */
  duplicate(id: string): Promise<string> {
    const { slots } = this.#saves
    return this.#tasks.run('Copying', async (pause) => {
      if (holdsOthersSecrets(slots.load(id).snapshot)) this.#announce(id, 'copied')
      const record = await slots.recordInTurns(id, within(pause, 0, 0.4))
      const copy = { ...record, name: titled(record.name, 'copy') }
      await partCopy(copy, within(pause, 0.4, 0.5))
      return slots.addPacked(await packInTurns(copy, within(pause, 0.5, 1))).id
    })
  }

  /** Takes the id of a game, of a campaign or of the career. */
  exportFile(id: string): Promise<ExportedFile> {
    const { db, campaigns, gameList, slots } = this.#saves
    return this.#tasks.run('Exporting', async (pause) => {
      if (id === careerId) return exportCareer(this.#saves, pause)
      const { campaign, ids } = db.read(() =>
        campaigns.has(id)
          ? { campaign: campaigns.load(id), ids: gameList.legsOf(id).map((leg) => leg.id) }
          : { campaign: null, ids: [id] },
      )
      const name = exportFileName((campaign ?? slots.label(id)).name)
      const bytes = await writeExportFile(campaign, this.#takeOutEach(ids, within(pause, 0, 0.9)))
      await pause(1)
      return { name, bytes }
    })
  }

  /** Stores the file's games under new ids, all or none: nothing is written until the last pause is past. */
  importFile(bytes: Uint8Array): Promise<Imported> {
    return this.#tasks.run('Importing', async (pause) => {
      const content = await this.#unseal(bytes)
      if ('refusal' in content) throw new Mistake(content.refusal)
      if (content.career) return importCareer(this.#saves, content.career, pause)
      const campaign = content.campaign === null ? null : readCampaign(content.campaign, this.#saves.upgrader)
      const games: PackedGame[] = []
      for (const [leg, texts] of content.games.entries()) {
        const share = shareOf(pause, leg, content.games.length)
        games.push(await this.#takeIn(texts, campaign ? `game ${leg + 1}, ` : '', share))
      }
      if (campaign) this.#saves.db.emptyLog()
      await pause(1)
      return campaign ? this.#addCampaign(campaign, games) : this.#addGame(games)
    })
  }

  async *#takeOutEach(ids: string[], pause: Pause): AsyncGenerator<GameRecord> {
    for (const [index, id] of ids.entries()) yield await this.#takeOut(id, shareOf(pause, index, ids.length))
  }

  /** The note and the reading of the rows share one turn, so no move comes between them. */
  async #takeOut(id: string, pause: Pause): Promise<GameRecord> {
    const { slots } = this.#saves
    const noteIsOwed = holdsOthersSecrets(slots.load(id).snapshot) && !this.#announceOrOwe(id)
    const record = await slots.recordInTurns(id, pause)
    if (noteIsOwed) extend(record, announce(record.snapshot, copyNote('exported')))
    return record
  }

  /** A full or missing disk must not stop an export, which may be the way off it. Says whether the log has the note. */
  #announceOrOwe(id: string): boolean {
    try {
      this.#announce(id, 'exported')
      return true
    } catch (error) {
      if (!(error instanceof Mistake) || error instanceof Damaged) throw error
      this.#matches.peek(id).owedNote.owe(error)
      return false
    }
  }

  #announce(id: string, how: 'copied' | 'exported'): void {
    const match = this.#matches.peek(id)
    match.advance([announce(match.snapshot, copyNote(how))])
  }

  async #takeIn(texts: GameTexts, which: string, pause: Pause): Promise<PackedGame> {
    const record = await readGame(texts, this.#saves.upgrader, within(pause, 0, 0.2))
    const impossible = await impossibilityIn(record, within(pause, 0.2, 0.3))
    if (impossible) {
      const { round, cause } = impossible
      throw new Mistake(
        `This file holds a position that no game can reach (${which}round ${round}). ${cause}`,
      )
    }
    await verifyInTurns(record, within(pause, 0.3, 0.8)).catch((cause: unknown) => {
      throw cause instanceof Damaged ? new Mistake(unsound, { cause }) : cause
    })
    await partImport(this.#saves, record, within(pause, 0.8, 0.9))
    return packInTurns(record, within(pause, 0.9, 1))
  }

  #addCampaign(campaign: Campaign, games: PackedGame[]): Imported {
    const { db, campaigns, slots } = this.#saves
    try {
      verifyCampaign(campaign, games)
    } catch (cause) {
      throw new Mistake(cause instanceof Mistake ? `${unsound} ${cause.message}` : unsound, { cause })
    }
    return db.write(() => {
      const id = campaigns.add(campaign)
      games.forEach((game, leg) => slots.addPacked(game, { campaign: id, leg }))
      return { kind: 'campaign', id, name: campaign.name }
    })
  }

  #addGame([game, another]: PackedGame[]): Imported {
    if (!game || another) throw new Mistake('This file holds neither one game nor a campaign.')
    return { kind: 'game', id: this.#saves.slots.addPacked(game).id, name: game.name }
  }
}

function shareOf(pause: Pause, index: number, count: number): Pause {
  return within(pause, index / count, (index + 1) / count)
}
