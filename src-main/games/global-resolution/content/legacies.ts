import type { Legacies, LegacyEffect } from '../../../engine/legacies.ts'
import { listed } from '../../../engine/words.ts'
import { CARDS_DRAWN } from './limits.ts'
import { STAT_NAMES, type Stat } from './stats.ts'
import type { TableId } from './table-id.ts'
import { TABLES } from './tables.ts'

/** The points at which legacies bend the rules for one seat. */
export interface Perks {
  cardsDrawn: number
  /** The turns with one more Development play. */
  mandateTurns: readonly number[]
  /** What comes off a Disaster's magnitude. */
  relief: number
  rollBonuses: readonly { tables: readonly TableId[]; amount: number }[]
}

export const NO_PERKS: Perks = { cardsDrawn: CARDS_DRAWN, mandateTurns: [], relief: 0, rollBonuses: [] }

interface Legacy extends LegacyEffect {
  bends?: Partial<Perks>
  gifts?: readonly Gift[]
}
type Gift = readonly [Stat, number]

function rolls(amount: number, ...tables: TableId[]) {
  const names = listed(tables.map((table) => TABLES[table].name))
  return { text: `Add ${amount} to your ${names} rolls.`, bends: { rollBonuses: [{ tables, amount }] } }
}

function startsWith(...gifts: Gift[]) {
  const extras = gifts.map(([stat, amount]) => `+${amount} ${STAT_NAMES[stat].short}`)
  return { text: `Start with ${listed(extras)}.`, gifts }
}

export const LEGACIES: Legacies<Legacy> = {
  'foreign-service': { ...rolls(3, 'diplomacy', 'host'), worth: 5.7 },
  'central-bank': { ...rolls(3, 'stimulus', 'austerity', 'financial'), worth: 7.8 },
  'think-tank': {
    text: 'Draw one more Development each turn.',
    bends: { cardsDrawn: CARDS_DRAWN + 1 },
    worth: 6.2,
  },
  'civil-defence': {
    text: 'Each of your Disasters costs 6 ECO less, but never under 1.',
    bends: { relief: 6 },
    worth: 4.1,
  },
  mandate: {
    text: 'Play one more Development in turns 1, 5, 9, 13 and 17.',
    bends: { mandateTurns: [1, 5, 9, 13, 17] },
    worth: 4.3,
  },
  'public-works': { ...rolls(6, 'fund'), worth: 3.7 },
  'hard-power': { ...rolls(3, 'war'), worth: 6.8 },
  'civil-service': { ...rolls(10, 'crackdown', 'trial', 'coverUp'), worth: 3.5 },
  'old-money': { ...startsWith(['economy', 5]), worth: 4.7 },
  'good-name': { ...startsWith(['prestige', 25]), worth: 5.2 },
  'industrial-base': { ...startsWith(['economy', 2], ['defence', 2], ['environment', 1]), worth: 5.0 },
  'old-friends': { ...startsWith(['social', 6], ['disengagement', 2]), worth: 6.2 },
}
