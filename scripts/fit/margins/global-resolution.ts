import { at, range } from '../../../src-main/engine/lists.ts'
import { dot } from '../../../src-main/engine/softmax.ts'
import { forecast, type Forecast } from '../../../src-main/games/global-resolution/bot/coach/forecast.ts'
import type { State } from '../../../src-main/games/global-resolution/model/state.ts'
import { rulesetOf } from '../../../src-main/games/global-resolution/rules/ruleset-of.ts'
import { gameModule } from '../../../src-main/games/index.ts'
import { named, type Named } from '../named.ts'
import { solve } from '../win-chances.ts'
import { centred, notedGame, type Sampling } from './noted-game.ts'

const games = 900
/** The share of its own square by which each weight is pulled toward zero, so that like signs do not fight. */
const ridge = 0.005

const sampling: Sampling<Forecast[]> = {
  sizes: [2, 2, 3, 2, 4],
  takeOverBy: 8,
  every: 6,
  noter(setup) {
    const ruleset = rulesetOf(setup)
    return (state) => setup.sides.map((_, seat) => forecast(ruleset, state as State, seat))
  },
}

/** By least squares. */
export function fitGlobalResolution(): Named<string> {
  const played = range(games).map((number) => notedGame(gameModule('global-resolution'), sampling, number))
  const names = Object.keys(at(at(at(played, 0).notes, 0), 0).signs)
  // One equation for each weight, with what is to be foretold as the last column.
  const system = names.map(() => range(names.length + 1).fill(0))
  for (const { notes, scores } of played) {
    for (const seats of notes) {
      const columns = names.map((name) => centred(seats.map(({ signs }) => signs[name] ?? 0)))
      columns.push(centred(seats.map(({ score }, seat) => at(scores, seat) - score)))
      system.forEach((equation, row) => {
        columns.forEach(
          (column, place) => (equation[place] = at(equation, place) + dot(at(columns, row), column)),
        )
      })
    }
  }
  system.forEach((equation, own) => (equation[own] = at(equation, own) * (1 + ridge) + 1))
  const weights = solve(system)
  return named(names, (_, place) => at(weights, place))
}
