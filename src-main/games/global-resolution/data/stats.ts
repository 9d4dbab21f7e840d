/** In the rulebook's order. */
export const TRAITS = ['economy', 'defence', 'social', 'environment'] as const
export type Trait = (typeof TRAITS)[number]

export type Stat = Trait | 'prestige' | 'disengagement'
export type Stats = Record<Stat, number>

export const STAT_NAMES: Record<Stat, { short: string; full: string }> = {
  economy: { short: 'ECO', full: 'Economy' },
  defence: { short: 'DEF', full: 'Defence' },
  social: { short: 'SOC', full: 'Social Stability' },
  environment: { short: 'ENV', full: 'Environment' },
  prestige: { short: 'PP', full: 'Prestige Points' },
  disengagement: { short: 'DP', full: 'Disengagement Points' },
}

export const LOW_UP_TO = 5
export const HIGH_FROM = 15

export function levelOf(score: number): 'low' | 'high' | null {
  if (score <= LOW_UP_TO) return 'low'
  return score >= HIGH_FROM ? 'high' : null
}

/** What the Prestige phase pays. */
export function lowestScore({ economy, defence, social, environment }: Record<Trait, number>): number {
  return Math.min(economy, defence, social, environment)
}
