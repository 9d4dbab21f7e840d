import type { Holding } from '../../../engine/scenario.ts'
import { crisisCard } from '../content/crises.ts'
import { developmentCard } from '../content/developments.ts'
import { NATIONS } from '../content/nations.ts'
import { STAT_NAMES, TRAITS } from '../content/stats.ts'
import type { Position } from '../rules/position.ts'
import { nationCalled } from '../rules/set-up.ts'
import { crisisIcon, developmentEntry } from './entries.ts'

/** What a nation starts a scenario with, and the global cards that it must answer too. */
export function holdings({ nations, globals }: Position, side: string): Holding[] {
  const { crises = [], hand = [], ...scores } = nations[side] ?? {}
  const stats = { ...NATIONS[nationCalled(side)].start, ...scores }
  return [
    ...TRAITS.map((trait) => ({ label: STAT_NAMES[trait].short, figure: String(stats[trait]), icon: trait })),
    ...[...crises, ...globals].map(({ card }) => ({ label: crisisCard(card).name, icon: crisisIcon(card) })),
    ...hand.map((card) => ({ label: developmentCard(card).name, icon: developmentEntry(card) })),
  ]
}
