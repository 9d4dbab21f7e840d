import { fixture } from '../../src-main/ai/arena.ts'
import { makeBot } from '../../src-main/ai/bots.ts'
import { SeededChance } from '../../src-main/engine/chance.ts'
import type { Forecast } from '../../src-main/engine/coach.ts'
import { levels } from '../../src-main/engine/levels.ts'
import { at, range, sum } from '../../src-main/engine/lists.ts'
import type { GameModule, Setup } from '../../src-main/engine/module.ts'
import { forecast } from '../../src-main/games/global-resolution/bot/coach/forecast.ts'
import type { State as World } from '../../src-main/games/global-resolution/model/state.ts'
import { rulesetOf as worldRules } from '../../src-main/games/global-resolution/rules/ruleset-of.ts'
import { forecasts } from '../../src-main/games/globalization/bot/coach/forecast.ts'
import { Portfolios } from '../../src-main/games/globalization/bot/portfolios.ts'
import type { State as Market } from '../../src-main/games/globalization/model/state.ts'
import { rulesetOf as marketRules } from '../../src-main/games/globalization/rules/ruleset-of.ts'
import { gameModule } from '../../src-main/games/index.ts'
import { LeastSquares } from './least-squares.ts'
import { writeWeights } from './write.ts'

// Fits each game's expected final margin to games that Hard plays to the end.

interface Subject {
  games: number
  /** The table sizes, taken in turn. */
  sizes: number[]
  /** Hard takes over by this round, so that the weights also see what weaker play leads to. */
  takeOverBy: number
  /** One position is noted in this many. */
  every: number
  forecaster(setup: Setup): (state: unknown) => Forecast[]
}

const subjects: Record<string, Subject> = {
  'global-resolution': {
    games: 1500,
    sizes: [2, 2, 3, 2, 4],
    takeOverBy: 8,
    every: 6,
    forecaster(setup) {
      const ruleset = worldRules(setup)
      return (state) => setup.sides.map((_, seat) => forecast(ruleset, state as World, seat))
    },
  },
  globalization: {
    games: 6000,
    sizes: [2, 4, 2, 3],
    takeOverBy: 5,
    every: 3,
    forecaster(setup) {
      const ruleset = marketRules(setup)
      const portfolios = new Portfolios(ruleset)
      return (state) => forecasts(ruleset, portfolios, state as Market)
    },
  },
}

function noteGame(
  module: GameModule,
  subject: Subject,
  number: number,
  models: Map<string, LeastSquares>,
): void {
  const chance = SeededChance.from(`margins/${number}`)
  const bots = range(at(subject.sizes, number % subject.sizes.length)).map(() =>
    at(levels, chance.below(levels.length)),
  )
  const table = { game: module.info.id, bots, seed: '', rules: [], effort: 0, record: false }
  const { setup } = fixture(module.info, table, chance.below(10_000))
  const game = module.rules(setup)
  const { hard } = module.bots(setup)
  const openers = bots.map((level) => makeBot(module, setup, level, { effort: 0 }))
  const forecaster = subject.forecaster(setup)
  const takeOver = chance.die(2) === 1 ? 1 : chance.die(subject.takeOverBy)
  const state = game.setup(chance, null)
  const noted: Forecast[][] = []
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    const isHards = game.round(state) >= takeOver
    if (isHards && chance.die(subject.every) === 1) noted.push(forecaster(state))
    const view = game.view(state, seat)
    game.apply(state, isHards ? hard.choose(view, chance) : at(openers, seat)(view, chance), chance, null)
  }
  const scores = game.result(state)?.scores ?? []
  for (const seats of noted) {
    const { model } = at(seats, 0)
    const fit = models.get(model) ?? new LeastSquares()
    models.set(model, fit)
    const gains = seats.map(({ score }, seat) => at(scores, seat) - score)
    // Only differences between seats count, so each is set against the table's mean.
    const names = [...new Set(seats.flatMap(({ signs }) => Object.keys(signs)))]
    const means = names.map((name) => sum(seats.map(({ signs }) => signs[name] ?? 0)) / seats.length)
    seats.forEach(({ signs }, seat) => {
      const offsets = names.map((name, place) => (signs[name] ?? 0) - at(means, place))
      fit.add(names, offsets, at(gains, seat) - sum(gains) / seats.length)
    })
  }
}

for (const [id, subject] of Object.entries(subjects)) {
  if (process.argv[3] && process.argv[3] !== id) continue
  const models = new Map<string, LeastSquares>()
  for (const number of range(subject.games)) noteGame(gameModule(id), subject, number, models)
  const weights = Object.fromEntries([...models].map(([model, fit]) => [model, fit.weights()]))
  writeWeights(`src-main/games/${id}/bot/coach/margins.json`, weights)
}
