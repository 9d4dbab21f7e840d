import { isDeepStrictEqual } from 'node:util'
import { SeededChance } from '../../engine/chance.ts'
import type { GameAction } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import { leadOf, weigh, type Lead, type Tools } from './weighing.ts'

export const worldsAtFullEffort = 40

/** What a choice gave up beside Hard's. It is below 0 where the choice was the better one. */
export interface Cost extends Lead {
  better: GameAction
}

/** Null when Hard agrees. One seed gives one choice of Hard's and the same worlds, whichever move is judged. */
export function costOf(
  tools: Tools,
  view: unknown,
  chosen: GameAction,
  seed: string,
  worlds: number,
): Cost | null {
  const better = tools.hard.choose(view, SeededChance.from(`${seed}/hard`))
  if (isDeepStrictEqual(better, chosen)) return null
  const weighed = weigh(tools, view, [better, chosen], worlds, SeededChance.from(`${seed}/worlds`))
  return { better, ...leadOf(at(weighed, 0), at(weighed, 1)) }
}
