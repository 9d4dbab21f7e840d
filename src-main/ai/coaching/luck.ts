import { SeededChance } from '../../engine/chance.ts'
import type { GameAction, Seat } from '../../engine/game.ts'
import { sum } from '../../engine/lists.ts'
import { stratifiedChances } from '../../engine/stratified-chance.ts'
import { marginOf, type Tools } from './weighing.ts'

/** A multiple of every die, so that each face comes up equally often. */
export const samplesAtFullEffort = 60

/** One move of a game, as it fell out. */
export interface Played {
  before: unknown
  action: GameAction
  after: unknown
  seed: string
}

/** What a move's rolls and draws did to a seat's margin over a rival, against their average. */
export function luckOf(
  tools: Tools,
  { before, action, after, seed }: Played,
  seat: Seat,
  rival: Seat,
  samples: number,
): number {
  const { game, coach } = tools
  const source = SeededChance.from(`${seed}/luck`)
  const margins = stratifiedChances(samples, source).map((chance) => {
    const state = game.clone(before)
    coach.reshuffle(state, chance)
    game.apply(state, action, chance, null)
    return marginOf(tools, state, seat, [rival])
  })
  return marginOf(tools, after, seat, [rival]) - sum(margins) / samples
}
