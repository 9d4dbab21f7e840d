import type { Thinkers } from '../../ai/thinkers.ts'
import type { Seat, Viewer } from '../../engine/game.ts'
import { Mistake } from '../../engine/mistake.ts'
import { within } from '../../engine/pause.ts'
import { explain, type Report } from '../../engine/report.ts'
import { packInTurns } from '../../saves/packed-game.ts'
import type { Saves } from '../../saves/saves.ts'
import type { Tasks } from '../library/tasks.ts'
import type { Review } from '../messages/replay.ts'
import { desktopSeats } from '../table/seating.ts'
import { playOnFrom } from './play-on.ts'
import { Replay } from './replay.ts'
import { chancesOverTime, costliestDecisions, decisionsOf } from './review.ts'

/** Opens saved games as replays, reviews them and plays on from them, while play goes on. */
export class Replays {
  readonly #saves: Saves
  readonly #thinkers: Thinkers
  readonly #tasks: Tasks
  readonly #report: Report

  constructor(saves: Saves, thinkers: Thinkers, tasks: Tasks, report: Report) {
    this.#saves = saves
    this.#thinkers = thinkers
    this.#tasks = tasks
    this.#report = report
  }

  async open(id: string): Promise<Replay> {
    const record = await this.#tasks.run(null, (pause) => this.#saves.slots.recordInTurns(id, pause))
    return new Replay(id, record, desktopSeats(record.snapshot))
  }

  playOn(replay: Replay, frame: number, viewer: Viewer): Promise<string> {
    return this.#tasks.run('Copying the game so far', async (pause) => {
      const fork = await playOnFrom(replay, frame, viewer, within(pause, 0, 0.8))
      return this.#saves.slots.addPacked(await packInTurns(fork, within(pause, 0.8, 1))).id
    })
  }

  /** Shows the review as soon as its chart is drawn, and again as it grows in the background, until the signal stops it. */
  async review(
    replay: Replay,
    seat: Seat,
    signal: AbortSignal,
    show: (review: Review) => void,
  ): Promise<void> {
    if (!replay.info.finished) throw new Mistake('A game can be reviewed once it is over.')
    replay.checkViewer(seat)
    const { chances, decisions } = await this.#tasks.run(null, async (pause) => ({
      chances: await chancesOverTime(replay, pause),
      decisions: await decisionsOf(replay, seat, pause),
    }))
    if (signal.aborted) return
    const tell = (news: Partial<Review>) => {
      if (!signal.aborted)
        show({ id: replay.id, seat, chances, progress: 0, costliest: null, trouble: null, ...news })
    }
    tell({})
    const onProgress = (progress: number) => tell({ progress })
    costliestDecisions(replay, seat, decisions, { thinkers: this.#thinkers, signal, onProgress }).then(
      (costliest) => tell({ progress: 1, costliest }),
      (error: unknown) => {
        if (!signal.aborted) tell({ trouble: explain(error, this.#report) })
      },
    )
  }
}
