/** Raised whenever a stored shape changes, along with a new entry in `migrations.ts`. */
export const saveFormat: number = 2

export type Fields = Record<string, unknown>

/** What one format changed in the host's own fields. Like a game's upgrade, it never changes once released. */
export type HostUpgrade = Partial<Record<'snapshot' | 'step' | 'campaign', (stored: Fields) => Fields>>

/** By the format that each one leads to. A format that only adds optional fields has no entry. */
export const hostUpgrades: Partial<Record<number, HostUpgrade>> = {}
