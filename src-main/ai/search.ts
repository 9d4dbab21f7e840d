import type { Chance } from '../engine/chance.ts'
import type { Game, GameAction } from '../engine/game.ts'
import { at } from '../engine/lists.ts'
import type { Strategist } from '../engine/strategist.ts'
import { gainOver, Rollouts, type Trial } from './rollouts.ts'

export interface Budget {
  /** The share of each plan's work to do. Work is counted in actions, so a search repeats exactly. */
  effort: number
  /** Live play also stops by the clock, in case the machine is slow. */
  deadlineMs?: number
}

/** With fewer worlds than this, the noise itself cannot be measured. */
const fewestWorlds = 8
/** In standard errors: how far behind a move is dropped, and how far ahead it overrules the fitted one. */
const hopeless = 1
const convincing = 0.9

/** The fitted move, unless rollouts show another to be better by about their own noise, or more. */
export function search(
  game: Game,
  strategist: Strategist,
  view: unknown,
  chance: Chance,
  { effort, deadlineMs = Infinity }: Budget,
): GameAction {
  const deadline = performance.now() + deadlineMs
  const { moves, work } = strategist.plan(view, chance)
  const fitted: Trial = { action: at(moves, 0), values: [] }
  let challengers = moves.slice(1).map((action): Trial => ({ action, values: [] }))
  const rollouts = new Rollouts(game, strategist, view, chance)

  while (challengers.length > 0 && rollouts.work < work * effort && performance.now() < deadline) {
    rollouts.tryInNewWorld([fitted, ...challengers])
    if (fitted.values.length % fewestWorlds === 0) challengers = contenders(challengers, fitted)
  }
  if (fitted.values.length < fewestWorlds) return fitted.action

  let best = { action: fitted.action, margin: 0 }
  for (const challenger of challengers) {
    const { gain, noise } = gainOver(challenger, fitted)
    const margin = gain - convincing * noise
    if (margin > best.margin) best = { action: challenger.action, margin }
  }
  return best.action
}

/** Those that may still beat both the fitted move and each other. */
function contenders(challengers: Trial[], fitted: Trial): Trial[] {
  const outlook = (trial: Trial, other: Trial) => {
    const { gain, noise } = gainOver(trial, other)
    return gain + hopeless * noise
  }
  // Games played to the end are won or lost whole, so a few that come out level can hide a rare difference.
  const isLevel = (trial: Trial) => outlook(trial, fitted) === 0 && trial.values.every(Number.isInteger)
  return challengers.filter(
    (trial) =>
      (outlook(trial, fitted) > 0 || isLevel(trial)) &&
      challengers.every((other) => outlook(trial, other) >= 0),
  )
}
