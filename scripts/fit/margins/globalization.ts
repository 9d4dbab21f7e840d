import { SeededChance, shuffle } from '../../../src-main/engine/chance.ts'
import { at, range } from '../../../src-main/engine/lists.ts'
import { forecasts, type Forecast } from '../../../src-main/games/globalization/bot/coach/forecast.ts'
import {
  inputsOf,
  unitsOf,
  weighted,
  type Network,
} from '../../../src-main/games/globalization/bot/coach/network.ts'
import { Portfolios } from '../../../src-main/games/globalization/bot/portfolios.ts'
import type { State } from '../../../src-main/games/globalization/model/state.ts'
import { rulesetOf } from '../../../src-main/games/globalization/rules/ruleset-of.ts'
import { gameModule } from '../../../src-main/games/index.ts'
import { addTo } from '../win-chances.ts'
import { centred, notedGame, type Sampling } from './noted-game.ts'

const games = 5000
const units = 20
const knockTarget = 1000
/** `trust` is the share of each target that is the next position's value, and not the game's result (TD learning). */
const passes = [
  { rate: 0.003, trust: 0.05 },
  { rate: 0.002, trust: 0.2 },
  { rate: 0.001, trust: 0.3 },
  { rate: 0.0003, trust: 0.3 },
]

const sampling: Sampling<Forecast[]> = {
  sizes: [2, 4, 2, 3],
  takeOverBy: 5,
  every: 4,
  noter(setup) {
    const ruleset = rulesetOf(setup)
    const portfolios = new Portfolios(ruleset)
    return (state) => forecasts(ruleset, portfolios, state as State)
  },
}

type Noted = ReturnType<typeof notedGame<Forecast[]>>

export function fitGlobalization(): Network {
  const chance = SeededChance.from('network')
  const played = range(games).map((number) => notedGame(gameModule('globalization'), sampling, number))
  const inputs = inputsOf(at(at(played, 0).notes, 0), 0).length
  const small = (count: number) => range(count).map(() => (chance.below(2001) - 1000) / 6000)
  const network = { hidden: range(units).map(() => small(inputs)), output: small(units) }
  const rows = [...network.hidden, network.output]
  const spreads = rows.map((row) => row.map(() => 1))
  for (const { rate, trust } of passes) {
    for (const game of shuffle(played, chance)) {
      // Each weight steps by its slope over that slope's usual size (RMSProp).
      slopesIn(network, game, trust).forEach((slopes, row) => {
        const [weights, spread] = [at(rows, row), at(spreads, row)]
        slopes.forEach((slope, place) => {
          spread[place] = 0.995 * at(spread, place) + 0.005 * slope ** 2
          weights[place] = at(weights, place) - (rate * slope) / Math.sqrt(at(spread, place) + 1e-6)
        })
      })
    }
  }
  return network
}

/** Of one game's squared error: for each hidden unit's weights, and last for the output's. */
function slopesIn(network: Network, { notes, scores }: Noted, trust: number): number[][] {
  const hidden = network.hidden.map((row) => row.map(() => 0))
  const output = network.output.map(() => 0)
  let targets = centred(scores.map((score) => score / knockTarget))
  for (const seats of notes.toReversed()) {
    const inputs = seats.map((_, seat) => inputsOf(seats, seat))
    const active = inputs.map((each) => unitsOf(network, each))
    const values = centred(seats.map(({ worth }, seat) => worth + weighted(network.output, at(active, seat))))
    values.forEach((value, seat) => {
      const error = value - at(targets, seat)
      addTo(output, at(active, seat), error)
      at(active, seat).forEach((unit, place) => {
        addTo(at(hidden, place), at(inputs, seat), error * at(network.output, place) * (1 - unit ** 2))
      })
    })
    targets = targets.map((target, seat) => target + trust * (at(values, seat) - target))
  }
  return [...hidden, output]
}
