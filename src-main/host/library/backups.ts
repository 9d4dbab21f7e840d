import { statSync } from 'node:fs'
import { basename } from 'node:path'
import { Mistake } from '../../engine/mistake.ts'
import { mapInTurns, type Pause } from '../../engine/pause.ts'
import { BackupFile, DamagedBackup, type BackupItem } from '../../saves/backup-file.ts'
import { listBackups, unpin, type Backup } from '../../saves/backups.ts'
import { recovery, type Recovery } from '../../saves/opening.ts'
import { pageOf, type Paging } from '../../saves/order.ts'
import { Restoring } from '../../saves/restoring.ts'
import type { Saves } from '../../saves/saves.ts'
import type { BackupCard, BackupEntry, Restored } from '../messages/library.ts'
import { restoreCareer } from './career-upkeep.ts'
import type { Tasks } from './tasks.ts'
import { titled } from './titles.ts'

/** Few enough that SQLite never empties its log as part of their commits. */
const gamesToALog = 10

/** Lists the backups and what each holds, and brings games back from them. */
export class Backups {
  readonly #saves: Saves
  readonly #tasks: Tasks

  constructor(saves: Saves, tasks: Tasks) {
    this.#saves = saves
    this.#tasks = tasks
  }

  list(paging: Paging): BackupCard[] {
    return pageOf(listBackups(this.#saves.dataDir), paging).map(({ id, file, takenAt, keptFor }) => {
      return { id, takenAt, keptFor, bytes: statSync(file, { throwIfNoEntry: false })?.size ?? 0 }
    })
  }

  contents(backup: string, query: Paging & { search?: string | undefined }): Promise<BackupEntry[]> {
    return this.#read(backup, null, (file, restoring, pause) => {
      const items = file.items(query.search).filter(({ deletedAt }) => deletedAt === null)
      return mapInTurns(pageOf(items, query), pause, (item) => entryOf(item, restoring))
    })
  }

  /** One game or campaign, or with no id everything. What has come back before a cancel stays. */
  restore(backup: string, id?: string): Promise<Restored> {
    return this.#read(backup, 'Restoring', async (file, restoring, pause) => {
      const items = file.items().filter((item) => (id === undefined ? !item.campaign : item.id === id))
      if (id !== undefined && items.length === 0) throw new Mistake('That is not in this backup.')
      const restored: Restored = { games: 0, campaigns: 0, unreadable: 0, id: null }
      for (const [index, item] of items.entries()) {
        await pause(index / items.length)
        if (item.game === null || index % gamesToALog === 0) {
          this.#saves.db.emptyLog()
          await pause()
        }
        try {
          // A whole backup goes after what has been played since, so that Continue stays where it was.
          const back = restoring.restore(item, id === undefined ? 'end' : 'top')
          restored.games += back?.games ?? 0
          if (back && item.game === null) restored.campaigns++
          if (back && id !== undefined) restored.id = back.id
        } catch (error) {
          if (!(error instanceof DamagedBackup)) throw error
          restored.unreadable++
        }
      }
      if (id !== undefined) return restored
      try {
        const careerGames = await restoreCareer(this.#saves, file, () => pause(1))
        if (careerGames > 0) restored.careerGames = careerGames
      } catch (error) {
        if (!(error instanceof DamagedBackup)) throw error
        restored.unreadable++
      }
      this.#finish(backup, restoring, restored)
      return restored
    })
  }

  recovery(): Recovery | null {
    return this.#saves.preferences.get('recovery', recovery) ?? null
  }

  dismissRecovery(): void {
    this.#saves.preferences.clear('recovery')
  }

  /** Restores the backup that is on offer. */
  recover(): Promise<Restored> {
    const offered = this.#offered()
    if (!offered) throw new Mistake('There is no backup to restore.')
    return this.restore(offered)
  }

  /** By its name alone, since the data folder may have moved. */
  #offered(): string | null {
    const file = this.recovery()?.backup?.file
    return file ? basename(file) : null
  }

  #finish(backup: string, restoring: Restoring, { unreadable }: Restored): void {
    restoring.restoreSettings()
    if (backup === this.#offered()) this.dismissRecovery()
    const source = listBackups(this.#saves.dataDir).find(({ id }) => id === backup)
    if (source && unreadable === 0) unpin(source)
  }

  #find(id: string): Backup {
    const backup = listBackups(this.#saves.dataDir).find((each) => each.id === id)
    if (!backup) throw new Mistake('There is no such backup. A newer one may have taken its place.')
    return backup
  }

  #read<Value>(
    id: string,
    title: string | null,
    work: (file: BackupFile, restoring: Restoring, pause: Pause) => Promise<Value>,
  ): Promise<Value> {
    return this.#tasks.run(title, async (pause) => {
      const file = new BackupFile(this.#find(id))
      try {
        return await work(
          file,
          new Restoring(this.#saves, file, (name) => titled(name, 'from backup')),
          pause,
        )
      } finally {
        file.close()
      }
    })
  }
}

function entryOf(item: BackupItem, restoring: Restoring): BackupEntry {
  const { id, name, game, round, finished, campaign, savedAt } = item
  return {
    id,
    name,
    game:
      game === null
        ? null
        : { id: game, round: round ?? 0, finished: finished === 1, inCampaign: !!campaign },
    savedAt,
    likeness: restoring.likeness(item),
  }
}
