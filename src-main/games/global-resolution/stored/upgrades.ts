import type { Upgrades } from '../../../engine/upgrades.ts'

/** Every save format so far holds this game's data in one shape. */
export const upgrades: Upgrades = {}
