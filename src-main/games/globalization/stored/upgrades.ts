import type { Upgrades } from '../../../engine/upgrades.ts'

/** No format has changed what this game stores, so there is nothing to upgrade. */
export const upgrades: Upgrades = {}
