import { crisisCard, type CrisisId, type CrisisType } from '../data/crises.ts'
import { developmentCard, type DevelopmentId } from '../data/developments.ts'
import type { NationId } from '../data/nations.ts'
import { QUIRK_TABLES } from '../data/quirks.ts'
import type { TableId } from '../data/tables.ts'
import type { Phase } from '../state.ts'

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
