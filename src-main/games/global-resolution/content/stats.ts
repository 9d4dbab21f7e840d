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

export const PRESTIGE = { name: 'Prestige', prefix: '', suffix: ' PP' }

/** The same as `stats[stat]`, which is too slow for what the rules do most. So is `setScore`. */
export function scoreOf(stats: Stats, stat: Stat): number {
  switch (stat) {
    case 'economy':
      return stats.economy
    case 'defence':
      return stats.defence
    case 'social':
      return stats.social
    case 'environment':
      return stats.environment
    case 'prestige':
      return stats.prestige
    case 'disengagement':
      return stats.disengagement
  }
}

export function setScore(stats: Stats, stat: Stat, score: number): number {
  switch (stat) {
    case 'economy':
      return (stats.economy = score)
    case 'defence':
      return (stats.defence = score)
    case 'social':
      return (stats.social = score)
    case 'environment':
      return (stats.environment = score)
    case 'prestige':
      return (stats.prestige = score)
    case 'disengagement':
      return (stats.disengagement = score)
  }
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
