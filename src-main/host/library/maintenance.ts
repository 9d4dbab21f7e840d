import { messageOf } from '../../engine/errors.ts'
import type { Report } from '../../engine/report.ts'
import { isBackupDue, listBackups, takeBackup } from '../../saves/backups.ts'
import type { Saves } from '../../saves/saves.ts'
import { catchUp } from './career-upkeep.ts'
import { Cancelled, giveWay } from './tasks.ts'

const tickMs = 5 * 60 * 1000
const ticksAnHour = 12

/** Looks after the database itself: backups, the erasing of deleted games, and what can be worked out again. */
export class Maintenance {
  readonly #saves: Saves
  readonly #report: Report
  #timer: NodeJS.Timeout | null = null
  #hasBackup = false
  #isStopping = false
  #working = Promise.resolve()

  constructor(saves: Saves, report: Report) {
    this.#saves = saves
    this.#report = report
  }

  /** Tidies up now, and then each hour, or sooner while there is no backup. Timers do not read the date. */
  start(): void {
    let ticks = 0
    this.#timer = setInterval(() => {
      if (++ticks % ticksAnHour === 0 || !this.#hasBackup) void this.tidy()
    }, tickMs).unref()
    void this.tidy()
  }

  /** Once started, it ends with a backup of whatever has been played since the last. */
  async stop(): Promise<void> {
    this.#isStopping = true
    if (this.#timer) {
      clearInterval(this.#timer)
      this.#timer = null
      void this.#backUp(Date.now())
    }
    await this.#working
  }

  tidy(now = Date.now()): Promise<void> {
    void this.#inTurn('tidied', async () => {
      const { deleted, gameList, preferences } = this.#saves
      for (const key of preferences.damaged()) preferences.clear(key)
      for (const id of gameList.unsealed()) {
        await giveWay()
        gameList.mend(id)
      }
      // Before any erasing, which would take a game out of the career's reach.
      await catchUp(this.#saves, () => this.#pause())
      deleted.countDay(now)
      while (deleted.eraseOne()) await giveWay()
    })
    return this.#backUp(now)
  }

  async #pause(): Promise<void> {
    await giveWay()
    if (this.#isStopping) throw new Cancelled()
  }

  #backUp(now: number): Promise<void> {
    const { db, dataDir } = this.#saves
    return this.#inTurn('backed up', async () => {
      if (isBackupDue(db, dataDir)) await takeBackup(db, dataDir, now)
      this.#hasBackup = listBackups(dataDir).length > 0
    })
  }

  /** One job at a time. A failure is logged, and stops no other. */
  #inTurn(done: string, job: () => Promise<void>): Promise<void> {
    this.#working = this.#working.then(job).catch((error: unknown) => {
      if (!(error instanceof Cancelled))
        this.#report(`The saved games could not be ${done}: ${messageOf(error)}`)
    })
    return this.#working
  }
}
