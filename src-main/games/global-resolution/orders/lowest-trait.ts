import { best } from '../../../engine/lists.ts'
import { CONVERSION } from '../content/limits.ts'
import { TRAITS, type Stats, type Trait } from '../content/stats.ts'

const TIE_ORDER: Trait[] = ['economy', 'social', 'environment', 'defence']

/** The lowest of the traits given. Ties go to ECO, then SOC, ENV and DEF. */
export function lowestTrait(stats: Stats, among: readonly Trait[] = TIE_ORDER): Trait {
  const choices = TIE_ORDER.filter((trait) => among.includes(trait))
  return best(choices, (trait) => -stats[trait])
}

/** From the highest trait to the lowest, and whether the two are far enough apart for that to even them out. */
export function likelyConversion(stats: Stats): { from: Trait; to: Trait; evensOut: boolean } {
  const from = best(TRAITS, (trait) => stats[trait])
  const to = lowestTrait(stats, othersThan(from))
  return { from, to, evensOut: stats[from] - CONVERSION.spends > stats[to] + CONVERSION.gains }
}

export function othersThan(trait: Trait): Trait[] {
  return TRAITS.filter((other) => other !== trait)
}
