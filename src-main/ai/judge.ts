import { isDeepStrictEqual } from 'node:util'
import type { Chance } from '../engine/chance.ts'
import type { Game, GameAction } from '../engine/game.ts'
import type { Strategist } from '../engine/strategist.ts'
import { gainOver, Rollouts, type Trial } from './rollouts.ts'
import { search } from './search.ts'

export interface Verdict {
  /** Hard's choice. */
  better: GameAction
  /** The chance of winning that the chosen move gave up beside it, and that figure's standard error. */
  cost: number
  noise: number
}

const worldsAtFullEffort = 160

/** Weighs a move against Hard's, on the mover's view alone. Null when Hard agrees with it. */
export function judge(
  game: Game,
  strategist: Strategist,
  { view, chosen, effort }: { view: unknown; chosen: GameAction; effort: number },
  chance: Chance,
): Verdict | null {
  const better = search(game, strategist, view, chance, { effort })
  if (isDeepStrictEqual(better, chosen)) return null

  // New worlds, because those that picked the better move would flatter it.
  const rollouts = new Rollouts(game, strategist, view, chance)
  const hards: Trial = { action: better, values: [] }
  const own: Trial = { action: chosen, values: [] }
  const worlds = Math.max(2, worldsAtFullEffort * effort)
  while (own.values.length < worlds) rollouts.tryInNewWorld([hards, own])
  const { gain, noise } = gainOver(hards, own)
  return { better, cost: gain, noise }
}
