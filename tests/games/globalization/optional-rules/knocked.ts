import { CHINA, scenario, times } from '../scenario.ts'

const INDIA = ['Simply Assam Harvests', 'Raj to Riches', 'New Delhi Slicers', 'Chennai Help You']

/** Seat 0 has just knocked. All have an office in Europe, and each rival has 40 in hard assets or more. */
export function knocked(rules, table = {}) {
  const knocker = {
    companies: [...CHINA, ...INDIA],
    offices: ['China', 'India', 'Europe'],
    hand: times(20, '$10M'),
  }
  const rivals = ['Loco Motors', 'Energisimo'].map((name) => ({ companies: [name], offices: ['Europe'] }))
  return scenario({ rules, players: [knocker, ...rivals], ...table }).play('knock')
}
