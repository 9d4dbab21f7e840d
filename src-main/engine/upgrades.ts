/**
 * What one save format changed in a game's own data. Each function takes the JSON of the format
 * before, and returns new JSON. It uses none of today's rules, and never changes once released.
 */
export type Upgrade = Partial<Record<StoredPart, (stored: unknown) => unknown>>

export type StoredPart = 'state' | 'action' | 'event' | 'order' | 'pack'

/** By the format that each one leads to. A format that changed nothing in the game has no entry. */
export type Upgrades = Partial<Record<number, Upgrade>>
