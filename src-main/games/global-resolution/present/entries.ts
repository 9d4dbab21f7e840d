import { crisisCard, type CrisisId, type CrisisType } from '../content/crises.ts'
import { developmentCard, type DevelopmentId } from '../content/developments.ts'
import type { NationId } from '../content/nations.ts'
import { QUIRK_TABLES } from '../content/quirks.ts'
import type { TableId } from '../content/table-id.ts'
import type { Phase } from '../model/state.ts'

// The ids of the rules reference. A stat's is its own id.
// Stats, Developments and crisis types use theirs as icon keys too.

export const developmentEntry = (card: DevelopmentId) => `development-${slug(developmentCard(card).name)}`
export const crisisEntry = (card: CrisisId) => `crisis-${slug(crisisCard(card).name)}`
export const typeEntry = (type: CrisisType) => `type-${type}`
export const phaseEntry = (phase: Phase) => `phase-${phase}`
export const nationEntry = (nation: NationId) => `nation-${nation}`
export const crisisIcon = (card: CrisisId) => typeEntry(crisisCard(card).type)

/** A quirk table is printed with its nation. */
export const tableEntry = (table: TableId) => (isQuirkTable(table) ? nationEntry(table) : `table-${table}`)

export function isQuirkTable(table: string): table is NationId {
  return table in QUIRK_TABLES
}

function slug(name: string): string {
  return name.toLowerCase().replaceAll(/[^a-z]+/g, '-')
}
