import type { Game, Seat } from './game.ts'
import { medalFor, type Medal, type Scene } from './goals.ts'
import type { GameModule } from './module.ts'
import type { Presenter } from './presenter.ts'
import { scenariosOf, tableOf, type Scenario } from './scenario.ts'
import { placesBy } from './standings.ts'

/** What a seat's goals are read from: the result, or until there is one, the standings that it can see. */
export function sceneOf(game: Game, presenter: Presenter, state: unknown, seat: Seat): Scene {
  const view = game.view(state, seat)
  const result = game.result(state)
  if (result) return { view, scores: result.scores, places: result.places }
  const scores = presenter.standings(view)
  return { view, scores, places: placesBy(scores) }
}

/** The medal that a finished game's goals come to, whoever played it. */
export function medalWon(module: GameModule, scenario: Scenario, state: unknown): Medal | null {
  const { setup, aim } = tableOf(module.info, scenario)
  const scene = sceneOf(module.rules(setup), module.present(setup), state, aim.seat)
  return medalFor(scenariosOf(module).measures(setup), aim, scene)
}
