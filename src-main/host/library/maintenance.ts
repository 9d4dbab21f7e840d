import { Mistake } from '../../engine/mistake.ts'
import type { Report } from '../../engine/report.ts'
import { copyInto, listBackups, takeBackup } from '../../saves/backups.ts'
import { openDatabase, recovery, type Recovery, type Saves } from '../../saves/saves.ts'

const hour = 60 * 60 * 1000
const deletedGamesLast = 30 * 24 * hour

/** Looks after the database itself: backups, the clearing of deleted games, and recovery. */
export class Maintenance {
  readonly #saves: Saves
  readonly #report: Report
  #timer: NodeJS.Timeout | undefined
  #working = Promise.resolve()

  constructor(saves: Saves, report: Report) {
    this.#saves = saves
    this.#report = report
  }

  /** Tidies up now, and then each hour. */
  start(): void {
    const tidy = () => {
      this.#working = this.tidy(Date.now()).catch((error: unknown) => {
        this.#report(`The saved games could not be backed up: ${String(error)}`)
      })
    }
    tidy()
    this.#timer = setInterval(tidy, hour).unref()
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer)
    await this.#working
  }

  async tidy(now: number): Promise<void> {
    const { db, dataDir, gameList } = this.#saves
    this.#erase(now - deletedGamesLast)
    const lastBackup = listBackups(dataDir)[0]?.takenAt ?? 0
    const lastMove = gameList.list({ limit: 1 })[0]?.savedAt ?? 0
    // While a backup is on offer, a new one must not push it out.
    if (lastMove > lastBackup && now - lastBackup >= hour && !this.recovery())
      await takeBackup(db, dataDir, now)
  }

  recovery(): Recovery | null {
    return this.#saves.preferences.get('recovery', recovery) ?? null
  }

  dismissRecovery(): void {
    this.#saves.preferences.clear('recovery')
  }

  /** Adds the offered backup's games to those played since, and counts the games that it brought back. */
  restoreBackup(): number {
    const file = this.recovery()?.backup?.file
    if (!file) throw new Mistake('There is no backup to restore.')
    const { db, dataDir, upgrader } = this.#saves
    const backup = openDatabase(dataDir, file, upgrader)
    try {
      db.write(() => {
        copyInto(db, backup.db)
        this.dismissRecovery()
      })
      return backup.gameList.list().length
    } finally {
      backup.db.close()
    }
  }

  /** The names of a game's guests go with it. */
  #erase(deletedBefore: number): void {
    const { db, gameList, guests } = this.#saves
    db.write(() => {
      for (const id of gameList.purgeDeletedBefore(deletedBefore)) guests.forgetClaims(id)
    })
  }
}
