import type { Stats } from './stats.ts'

/** In rank order. */
export const NATION_IDS = ['usa', 'russia', 'china', 'eu', 'japan', 'india'] as const
export type NationId = (typeof NATION_IDS)[number]

export interface Nation {
  name: string
  colour: string
  /** How hard it is to win with. */
  note: string
  start: Stats
}

export const NATIONS: Record<NationId, Nation> = {
  usa: {
    name: 'United States',
    colour: '#5b9cf0',
    note: 'Easiest to win with: far ahead from the first turn.',
    start: { economy: 20, defence: 20, social: 15, environment: 5, prestige: 30, disengagement: 0 },
  },
  russia: {
    name: 'Russia',
    colour: '#ef7670',
    note: 'Hardest to win with: three of its traits start low.',
    start: { economy: 5, defence: 15, social: 5, environment: 5, prestige: 15, disengagement: 1 },
  },
  china: {
    name: 'China',
    colour: '#f0b04e',
    note: 'Hard to win with: society and environment start low.',
    start: { economy: 10, defence: 15, social: 5, environment: 5, prestige: 15, disengagement: 2 },
  },
  eu: {
    name: 'European Union',
    colour: '#b79cf8',
    note: 'Fairly easy to win with: rich, and weak in nothing.',
    start: { economy: 20, defence: 10, social: 10, environment: 10, prestige: 20, disengagement: 1 },
  },
  japan: {
    name: 'Japan',
    colour: '#f7a1cd',
    note: 'Hard to win with: defence and environment start low.',
    start: { economy: 10, defence: 5, social: 15, environment: 5, prestige: 20, disengagement: 3 },
  },
  india: {
    name: 'India',
    colour: '#55c9ba',
    note: 'Hard to win with: little economy to spend on crises.',
    start: { economy: 5, defence: 10, social: 10, environment: 10, prestige: 15, disengagement: 3 },
  },
}
