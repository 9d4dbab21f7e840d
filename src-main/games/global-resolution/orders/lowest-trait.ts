import { best } from '../../../engine/lists.ts'
import type { Stats, Trait } from '../data/stats.ts'

const TIE_ORDER: Trait[] = ['economy', 'social', 'environment', 'defence']

/** The lowest of the traits given. Ties go to ECO, then SOC, ENV and DEF. */
export function lowestTrait(stats: Stats, among: readonly Trait[] = TIE_ORDER): Trait {
  const choices = TIE_ORDER.filter((trait) => among.includes(trait))
  return best(choices, (trait) => -stats[trait])
}
