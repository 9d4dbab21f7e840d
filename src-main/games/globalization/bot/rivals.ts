import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import { handOf, isFinalRound } from '../model/queries.ts'
import type { View } from '../model/view.ts'
import { isOut } from './final-round.ts'
import { clamp } from './odds.ts'
import { Prospect, type Setting } from './prospect.ts'
import type { Weights } from './weights.ts'

export interface Rival {
  /** Its books as the bot sees them, with no hand. */
  now: Prospect
  /** It can no longer win. */
  out: boolean
  /** The share of its gain that counts as the bot's loss. */
  weight: number
}

/** The rounds over which patience runs out. */
const LAST_STRAW = 4

/** From 0 to 1. */
export function impatience({ round }: View, { patience }: Weights): number {
  return clamp((round - patience) / LAST_STRAW)
}

/** Shares out the bot's rivalry among those who can still win, with the most for the richest. */
export function rivalsOf(setting: Setting, view: View, seat: Seat, weights: Weights): Rival[] {
  const { ruleset } = setting
  const rivals: Rival[] = []
  let fears = 0
  for (let other = 0; other < ruleset.seats; other++) {
    if (other === seat) continue
    const now = Prospect.of(setting, other, handOf(view, other))
    const out = isOut(ruleset, view, other)
    const wealth = now.netWorth + weights.hiddenCard * at(view.players, other).handSize
    const fear = out ? 0 : Math.exp((weights.focus * wealth) / ruleset.knockTarget)
    rivals.push({ now, out, weight: fear })
    fears += fear
  }
  const calm = isFinalRound(ruleset, view) ? 1 : 1 - impatience(view, weights)
  const rivalry = calm * Math.max(0, weights.rivalry + weights.crowd * (rivals.length - 1))
  if (fears > 0) for (const rival of rivals) rival.weight *= rivalry / fears
  return rivals
}

/** The highest net worth that a rival shows. */
export function richest(rivals: readonly Rival[]): number {
  let most = -Infinity
  for (const { now } of rivals) most = Math.max(most, now.netWorth)
  return most
}
