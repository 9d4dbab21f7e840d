import { legacyIds } from '../../src-main/engine/legacies.ts'
import { games } from '../../src-main/games/index.ts'
import { leaderTrial, legacyTrial } from './legacy-trial.ts'
import { rounded } from './measure.ts'

const deals = { 'global-resolution': 600, globalization: 1500 }
const series = 2000

const inPoints = ({ mean, error }, from = 0) => ({
  points: rounded(100 * mean - from),
  '± (95%)': rounded(196 * error),
})

export default function legacies() {
  const worths = games.flatMap((module) =>
    legacyIds.map((id) => {
      const game = module.info.id
      return {
        measure: `${id} in ${game}`,
        sample: `${2 * deals[game]} games`,
        ...inPoints(legacyTrial(module, id, deals[game]).won, 50),
      }
    }),
  )
  const leader = Object.entries(leaderTrial(series)).map(([measure, figure]) => ({
    measure: `the leader takes the series: ${measure}`,
    sample: `${series} series`,
    ...inPoints(figure),
  }))
  return [...worths, ...leader]
}
