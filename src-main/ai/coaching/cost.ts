import { isDeepStrictEqual } from 'node:util'
import { SeededChance } from '../../engine/chance.ts'
import type { GameAction } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import type { Strategist } from '../../engine/strategist.ts'
import { leadOf, weigh, type Lead, type Tools } from './weighing.ts'

export const worldsAtFullEffort = 40

/** What a choice gave up beside Hard's. It is below 0 where the choice was the better one. */
export interface Cost extends Lead {
  better: GameAction
}

/**
 * Null when Hard agrees. One seed gives one choice of Hard's and the same worlds, whichever move is judged.
 * In a scenario, `adviser` is the Hard that plays for its goals.
 */
export function costOf(
  tools: Tools,
  view: unknown,
  chosen: GameAction,
  seed: string,
  worlds: number,
  adviser: Strategist = tools.hard,
): Cost | null {
  const choiceOf = (bot: Strategist) => bot.choose(view, SeededChance.from(`${seed}/hard`))
  const better = choiceOf(adviser)
  if (isDeepStrictEqual(better, chosen)) return null
  const weighed = weigh(tools, view, [better, chosen], worlds, SeededChance.from(`${seed}/worlds`))
  const lead = leadOf(at(weighed, 0), at(weighed, 1))
  // Points that Hard gave up for a goal are no credit to a move that took them.
  const isSacrifice =
    lead.margin.gain < 0 && adviser !== tools.hard && !isDeepStrictEqual(better, choiceOf(tools.hard))
  return isSacrifice ? { better, margin: { gain: 0, noise: 0 }, chance: null } : { better, ...lead }
}
