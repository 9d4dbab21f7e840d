import { sum } from '../../../engine/lists.ts'
import { developmentCard, type DevelopmentId } from '../content/developments.ts'
import type { Effect } from '../content/effects.ts'
import { lowestScore, type Stat, type Stats } from '../content/stats.ts'
import type { Actor } from '../model/play.ts'
import { activePlayer, minusTaken } from '../model/queries.ts'
import { lowestTrait } from './lowest-trait.ts'

/** A D6 of prestige, as a share of one point of the lowest trait. */
const DIE_WORTH = 0.5
/** A draw, an extra play, a look or a roll. */
const PERK_WORTH = 0.3

/**
 * Most useful first, by how much each card does for the player's weakest traits. It only picks
 * what a draft starts with, and what a standing order gives up: the player can always choose otherwise.
 */
export function byUsefulness(actor: Actor, cards = actor.hand): DevelopmentId[] {
  return cards.toSorted((first, second) => usefulness(actor, second) - usefulness(actor, first))
}

export function leastUseful(actor: Actor, count: number, cards = actor.hand): DevelopmentId[] {
  return byUsefulness(actor, cards).reverse().slice(0, count)
}

export function roughWorth(effects: readonly Effect[], stats: Stats): number {
  return sum(effects.map((effect) => effectWorth(effect, stats)))
}

function usefulness(actor: Actor, card: DevelopmentId): number {
  const stats = activePlayer(actor)
  const { cost, effects } = developmentCard(card)
  if (!cost) return roughWorth(effects, stats)
  const taken = minusTaken(actor.ruleset, stats, cost) ?? cost.amount
  return roughWorth(effects, stats) - taken * pointWorth(cost.stat, stats)
}

function effectWorth(effect: Effect, stats: Stats): number {
  switch (effect.type) {
    case 'change':
      return effect.by * pointWorth(effect.stat, stats)
    case 'chosenTrait':
      return effect.by * pointWorth(lowestTrait(stats, effect.among), stats)
    case 'prestigeDice':
      return effect.sign * effect.dice * DIE_WORTH
    case 'target':
    case 'allOthers':
      return 0
    default:
      return PERK_WORTH
  }
}

/** A trait matters less the further it stands above the lowest. */
function pointWorth(stat: Stat, stats: Stats): number {
  if (stat === 'prestige' || stat === 'disengagement') return PERK_WORTH
  return 1 / (1 + (stats[stat] - lowestScore(stats)) / 6)
}
