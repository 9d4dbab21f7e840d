import { range } from '../engine/lists.ts'
import type { GameModule } from '../engine/module.ts'
import { checkPlayerCount, checkSetup } from '../engine/setup.ts'
import { botNamed, styleOf } from '../engine/styles.ts'
import { fixture, gamesADeal, type Played, type Tournament } from './arena.ts'
import { WorkerPool } from './pool.ts'
import { Tally, type Standings } from './tally.ts'
import type * as worker from './worker.ts'

export interface Schedule {
  /** A whole number of deals. */
  games: number
  jobs: number
  workerUrl: URL
  /** Told of each game as it comes in, in no fixed order. */
  onPlayed?: (played: Played) => void
}

/** Batches grow to about this long, so that messages cost little and progress still moves. */
const batchMs = 100

/**
 * Nothing outlives its game, but V8 lets garbage pile up in step with the room that it is given.
 * A smaller young generation is slower, and a table of Hard bots fills a sixth of the old one.
 */
const limits = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 256 }

export function checkTournament({ info }: GameModule, tournament: Tournament): void {
  checkPlayerCount(info, tournament.bots.length)
  checkSetup(info, fixture(info, tournament, 0).setup)
  for (const { style } of tournament.bots.map(botNamed)) if (style !== undefined) styleOf(info, style)
}

/** All but `seconds` is the same for any number of jobs. */
export async function runTournament(
  module: GameModule,
  tournament: Tournament,
  { games, jobs, workerUrl, onPlayed }: Schedule,
): Promise<Standings & { seconds: number }> {
  checkTournament(module, tournament)
  const threads = range(Math.min(jobs, games))
  const pool = new WorkerPool<typeof worker>(workerUrl, threads.length, limits)
  const sides = module.info.sides.map(({ id }) => id)
  const tally = new Tally(tournament.bots, sides, gamesADeal(tournament))
  let next = 0

  async function keepPlaying(): Promise<void> {
    for (let size = 1; next < games;) {
      const batch = { ...tournament, first: next, count: Math.min(size, games - next) }
      next += batch.count
      const sent = performance.now()
      for (const played of await pool.run('play', batch)) {
        tally.add(played)
        onPlayed?.(played)
      }
      if (performance.now() - sent < batchMs / 2) size *= 2
    }
  }

  try {
    // Empty batches start the threads, so that the clock leaves out start-up.
    await Promise.all(threads.map(() => pool.run('play', { ...tournament, first: 0, count: 0 })))
    const started = performance.now()
    await Promise.all(threads.map(keepPlaying))
    return { ...tally.standings(), seconds: (performance.now() - started) / 1000 }
  } finally {
    next = games
    await pool.close()
  }
}
