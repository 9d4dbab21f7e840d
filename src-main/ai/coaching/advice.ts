import { isDeepStrictEqual } from 'node:util'
import type { Chance } from '../../engine/chance.ts'
import type { GameAction } from '../../engine/game.ts'
import { at, best, sum } from '../../engine/lists.ts'
import { isClear, leadOf, tryOut, weigh, type Lead, type Tools, type Weighed } from './weighing.ts'

/** How far the runner-up is behind: in the final margin, or in the chance of winning. 0 is too close to call. */
export interface Gap {
  measure: 'margin' | 'chance'
  gap: number
}

export interface Advice {
  action: GameAction
  /** Null when there is no other move. */
  runnerUp: (Gap & { action: GameAction }) | null
}

/** Less than this is no gap, in points of score and as a chance. */
const LEAST = { margin: 0.5, chance: 0.005 }

/** Sets Hard's move beside the next best. If the figures clearly favour that one, the two change places. */
export function adviceOn(
  tools: Tools,
  view: unknown,
  hards: GameAction,
  worlds: number,
  chance: Chance,
): Advice {
  const others = othersThan(tools, view, hards)
  if (others.length === 0) return { action: hards, runnerUp: null }
  const weighed = weigh(tools, view, [hards, ...others], worlds, chance)
  let pair = [at(weighed, 0), best(weighed.slice(1), merit)]
  let lead = leadOf(at(pair, 0), at(pair, 1))
  if (!lead.chance && lead.margin.gain <= -LEAST.margin) {
    // Hard gives up points on average only where its search finds that this wins more often.
    pair = tryOut(
      tools,
      view,
      pair.map(({ margins }) => margins.action),
      worlds,
      chance,
    )
    lead = { margin: lead.margin, chance: leadOf(at(pair, 0), at(pair, 1)).chance }
  }
  const second = at(pair, 1).margins.action
  const isOverruled = isBehind(lead)
  const [action, runnerUp] = isOverruled ? [second, hards] : [hards, second]
  return { action, runnerUp: { action: runnerUp, ...gapOf(lead, isOverruled ? -1 : 1) } }
}

/** The same with no rollouts, for a sheet's many questions. It names a runner-up only where the figures agree. */
export function quickAdviceOn(tools: Tools, view: unknown, action: GameAction): Advice {
  const others = othersThan(tools, view, action)
  const worthOf = (move: GameAction) => tools.coach.worth(view, move) ?? NaN
  if (others.length === 0) return { action, runnerUp: null }
  const second = best(others, worthOf)
  const margin = { gain: worthOf(action) - worthOf(second), noise: 0 }
  return {
    action,
    runnerUp: margin.gain > -LEAST.margin ? { action: second, ...gapOf({ margin, chance: null }, 1) } : null,
  }
}

function othersThan({ coach }: Tools, view: unknown, action: GameAction): GameAction[] {
  return coach.alternatives(view, action).filter((other) => !isDeepStrictEqual(other, action))
}

/** A win counts for more than any margin, since the richest player may be barred from it. */
function merit({ margins, chances }: Weighed): number {
  return sum(margins.values) + 10_000 * sum(chances?.values ?? [])
}

function isBehind({ margin, chance }: Lead): boolean {
  if (chance && isClear(chance, LEAST.chance)) return chance.gain < 0
  return margin.gain < 0 && isClear(margin, LEAST.margin) && (chance?.gain ?? 0) < LEAST.chance
}

function gapOf({ margin, chance }: Lead, sign: 1 | -1): Gap {
  if (sign * margin.gain >= Math.max(LEAST.margin, margin.noise))
    return { measure: 'margin', gap: sign * margin.gain }
  const odds = sign * (chance?.gain ?? 0)
  const tells = isClear(margin, LEAST.margin) || odds > (chance?.noise ?? 0)
  return odds >= LEAST.chance && tells ? { measure: 'chance', gap: odds } : { measure: 'margin', gap: 0 }
}
