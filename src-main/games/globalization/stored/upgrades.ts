import type { Upgrades } from '../../../engine/upgrades.ts'

/** Format 1 is the only one, so there is nothing to upgrade. */
export const upgrades: Upgrades = {}
