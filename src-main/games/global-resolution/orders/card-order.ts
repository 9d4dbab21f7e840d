import { sum } from '../../../engine/lists.ts'
import { developmentCard, type DevelopmentId } from '../content/developments.ts'
import type { Effect } from '../content/effects.ts'
import { lowestScore, type Stat, type Stats } from '../content/stats.ts'
import { lowestTrait } from './lowest-trait.ts'

/** A D6 of prestige, as a share of one point of the lowest trait. */
const DIE_WORTH = 0.5
/** A draw, an extra play, a look or a roll. */
const PERK_WORTH = 0.3

/**
 * Most useful first, by how much each card does for the player's weakest traits. It only picks
 * what a draft starts with, and what a standing order gives up: the player can always choose otherwise.
 */
export function byUsefulness(cards: readonly DevelopmentId[], stats: Stats): DevelopmentId[] {
  return cards.toSorted((first, second) => usefulness(second, stats) - usefulness(first, stats))
}

export function leastUseful(cards: readonly DevelopmentId[], stats: Stats, count: number): DevelopmentId[] {
  return byUsefulness(cards, stats).reverse().slice(0, count)
}

export function roughWorth(effects: readonly Effect[], stats: Stats): number {
  return sum(effects.map((effect) => effectWorth(effect, stats)))
}

function usefulness(card: DevelopmentId, stats: Stats): number {
  const { cost, effects } = developmentCard(card)
  return roughWorth(effects, stats) - (cost ? cost.amount * pointWorth(cost.stat, stats) : 0)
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
