import { z } from 'zod'

/** A game's own length. It overrules the printed one, and any that an optional rule gives. */
export const gameLength = z.strictObject({
  /** The last round or turn. */
  rounds: z.int().min(1).max(60).exactOptional(),
  /** The score that lets a player bring on the end, in a game that is a race to one. */
  target: z.int().min(100).max(5000).exactOptional(),
})
export type GameLength = z.infer<typeof gameLength>
