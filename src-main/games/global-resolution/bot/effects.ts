import { expectation } from '../../../engine/dice-table.ts'
import type { Seat } from '../../../engine/game.ts'
import { at, sum } from '../../../engine/lists.ts'
import { strategicValue, type CrisisId } from '../content/crises.ts'
import type { Cost, Effect } from '../content/effects.ts'
import { HAND_LIMIT } from '../content/limits.ts'
import type { Stat, Stats, Trait } from '../content/stats.ts'
import { TABLES } from '../content/tables.ts'
import { spoilsTrait } from '../model/queries.ts'
import { rivalries, scoresOf, worth, type Outlook } from './outlook.ts'

export const MEAN_D6 = 3.5

/** What effects need to know beyond themselves. */
export interface Circumstances {
  crisis?: CrisisId
  trait?: Trait | null
  target?: Seat | null
}

export function afterPaying(stats: Stats, costs: readonly Cost[]): Stats {
  const after = scoresOf(stats)
  for (const { stat, amount } of costs) shift(after, stat, -amount)
  return after
}

/** The PP that effects are expected to be worth to a player with these scores. */
export function effectsWorth(
  outlook: Outlook,
  stats: Stats,
  effects: readonly Effect[],
  circumstances: Circumstances = {},
): number {
  const after = afterEffects(outlook, stats, effects, circumstances)
  return (
    worth(outlook, after) - worth(outlook, stats) + sideEffectsWorth(outlook, after, effects, circumstances)
  )
}

/** The player's own scores, with each D6 at its mean. */
export function afterEffects(
  outlook: Outlook,
  stats: Stats,
  effects: readonly Effect[],
  circumstances: Circumstances = {},
): Stats {
  const after = scoresOf(stats)
  for (const effect of effects) shiftScores(outlook, after, effect, circumstances)
  return after
}

/** What `afterEffects` leaves out: rolls on a table, cards, plays, and what befalls rivals. */
export function sideEffectsWorth(
  outlook: Outlook,
  stats: Stats,
  effects: readonly Effect[],
  circumstances: Circumstances,
): number {
  let total = 0
  for (const effect of effects) total += worthBeyondScores(outlook, stats, effect, circumstances)
  return total
}

function shiftScores(
  { view }: Outlook,
  stats: Stats,
  effect: Effect,
  { crisis, trait }: Circumstances,
): void {
  if (effect.type === 'change') shift(stats, effect.stat, effect.by)
  else if (effect.type === 'prestigeDice') shift(stats, 'prestige', effect.sign * effect.dice * MEAN_D6)
  else if (effect.type === 'chosenTrait' && trait) shift(stats, trait, effect.by)
  else if (effect.type === 'steal') shift(stats, effect.stat, effect.amount)
  else if (crisis === undefined) return
  else if (effect.type === 'spoils') shift(stats, spoilsTrait(view, crisis), strategicValue(crisis))
  else if (effect.type === 'concession') shift(stats, 'social', -strategicValue(crisis))
}

function worthBeyondScores(
  outlook: Outlook,
  stats: Stats,
  effect: Effect,
  { target = null }: Circumstances,
): number {
  const { view, weights, level } = outlook
  switch (effect.type) {
    case 'roll':
      return expectation(TABLES[effect.table], 0, (row) => effectsWorth(outlook, stats, row.effects))
    case 'draw':
      return drawWorth(outlook)
    case 'extraPlay':
      return weights.extraPlay * level
    case 'steal':
      return rivalEffects(outlook, target, [{ type: 'change', stat: effect.stat, by: -effect.amount }])
    case 'target':
      return rivalEffects(outlook, target, effect.effects)
    case 'allOthers':
      return sum(view.players.map((_, seat) => rivalEffects(outlook, seat, effect.effects)))
    default:
      return 0
  }
}

function drawWorth({ view, player, weights, level }: Outlook): number {
  const isShort = view.hand.length <= player.plays + HAND_LIMIT
  const forPeace = view.globals.some(({ type }) => type === 'peace')
  return (
    level * (weights.draw + (isShort ? weights.drawWhenShort : 0) + (forPeace ? weights.drawForPeace : 0))
  )
}

/** What it is worth to us that a rival takes these effects. */
function rivalEffects(outlook: Outlook, rival: Seat | null, effects: readonly Effect[]): number {
  if (rival === null) return 0
  return -at(rivalries(outlook), rival) * effectsWorth(outlook, at(outlook.view.players, rival), effects)
}

function shift(stats: Stats, stat: Stat, by: number): void {
  stats[stat] = Math.max(0, stats[stat] + by)
}
