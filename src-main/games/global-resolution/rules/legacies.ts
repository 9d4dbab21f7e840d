import { legacyEvents, type LegacyId } from '../../../engine/legacies.ts'
import { at } from '../../../engine/lists.ts'
import { LEGACIES, NO_PERKS, type Perks } from '../content/legacies.ts'
import type { Play } from '../model/play.ts'

export function perksFrom(held: readonly LegacyId[]): Perks {
  const perks = { ...NO_PERKS }
  const bends = held.flatMap((id) => LEGACIES[id].bends ?? [])
  for (const bend of bends) Object.assign(perks, bend)
  perks.rollBonuses = bends.flatMap(({ rollBonuses = [] }) => rollBonuses)
  return perks
}

/** Tells the table of each, and gives those that are a better start. */
export function giveLegacies({ ruleset, state, log }: Play): void {
  for (const event of legacyEvents(ruleset.legacies)) {
    log?.push(event)
    for (const [stat, amount] of LEGACIES[event.id].gifts ?? []) at(state.players, event.seat)[stat] += amount
  }
}
