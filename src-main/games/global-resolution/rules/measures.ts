import type { Measure, Measures } from '../../../engine/goals.ts'
import { at } from '../../../engine/lists.ts'
import { listed } from '../../../engine/words.ts'
import { CRISES, CRISIS_TYPES, crisisCard, type CrisisId } from '../content/crises.ts'
import { lowestScore, STAT_NAMES, TRAITS, type Stats } from '../content/stats.ts'
import type { View } from '../model/view.ts'

/** The measures that are read from a nation's scores alone. */
export const SCORE_MEASURES: Record<string, { label: string; read: (stats: Stats) => number }> = {
  ...Object.fromEntries(
    [...TRAITS, 'disengagement' as const].map((stat) => [
      stat,
      { label: STAT_NAMES[stat].full, read: (stats: Stats) => stats[stat] },
    ]),
  ),
  'lowest-trait': { label: 'Lowest trait', read: lowestScore },
}

/** Whether a card is one of these, by its name or its type's. Every card is one of none. */
export function isAmong(card: CrisisId, of: readonly string[]): boolean {
  const { name, type } = crisisCard(card)
  return of.length === 0 || of.includes(name) || of.includes(CRISIS_TYPES[type].name)
}

const CARD_NAMES = CRISES.map(({ name }) => name)

const crisesHeld: Measure<View> = {
  label: (of) => `${of.length === 0 ? 'Crises' : listed(of, 'or')} in your row`,
  shown: (count) => `${count} open`,
  subjects: [...CARD_NAMES, ...Object.values(CRISIS_TYPES).map(({ name }) => name)],
  read: ({ view }, seat, of) => at(view.players, seat).crises.filter(({ card }) => isAmong(card, of)).length,
}

/** By anyone's hand. A war that was handed off goes on. */
const crisesEnded: Measure<View> = {
  label: (of) => listed(of),
  shown: (count) => `${count} ended`,
  subjects: CARD_NAMES,
  needsSubject: true,
  read: ({ view }, _, of) => view.crisisDeck.discards.filter((card) => isAmong(card, of)).length,
}

export const MEASURES: Measures<View> = {
  ...Object.fromEntries(
    Object.entries(SCORE_MEASURES).map(([id, { label, read }]): [string, Measure<View>] => [
      id,
      { label: () => label, read: ({ view }, seat) => read(at(view.players, seat)) },
    ]),
  ),
  'crises-held': crisesHeld,
  'crises-ended': crisesEnded,
}
