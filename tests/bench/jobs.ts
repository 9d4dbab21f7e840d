import { usualJobs } from '../../src-main/cli/simulate.ts'
import { games } from '../../src-main/games/index.ts'
import { simulate } from './measure.ts'

const runs = [
  { count: 10_000, jobs: 1 },
  { count: 1000, jobs: usualJobs() },
  { count: 10_000, jobs: usualJobs() },
]

export default function scaling() {
  return games.flatMap(({ info }) =>
    runs.map(({ count, jobs }) => {
      const table = ['--game', info.id, '--bots', 'random,random,random,random']
      const { seconds, peakMb } = simulate(...table, '--games', count, '--jobs', jobs)
      return {
        game: info.id,
        games: count,
        jobs,
        'games a second': Math.round(count / seconds),
        'peak MB': peakMb,
      }
    }),
  )
}
