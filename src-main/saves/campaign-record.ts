import { z } from 'zod'
import { levels } from '../engine/levels.ts'
import { heldLegacies, name, packName } from './fields.ts'
import { saveFormat } from './format.ts'

export const campaignLength = { min: 2, max: 20 }

/** A series of games at one table. Its results are read from those games, and are not stored twice. */
export const campaign = z.strictObject({
  format: z.literal(saveFormat),
  name,
  /** Draws the lots that break ties in the order of picking. */
  seed: name,
  players: z.array(
    z.strictObject({
      name,
      bot: z.enum(levels).nullable(),
      /** A bot's style in each game, by the game's id. */
      styles: z.record(name, name).exactOptional(),
      lan: z.boolean(),
    }),
  ),
  openHands: z.boolean(),
  /** Players take a legacy after each game. */
  legacies: z.literal(true).exactOptional(),
  legs: z.array(
    z.strictObject({
      game: name,
      rules: z.array(name),
      pack: z.unknown().optional(),
      packName: packName.exactOptional(),
      /** Each player's nation or colour, once picked. */
      sides: z.array(name.nullable()),
      /** By player, the legacies held in this game, once theirs is taken. Absent until the first is. */
      legacies: z.array(heldLegacies.nullable()).exactOptional(),
    }),
  ),
})
export type Campaign = z.infer<typeof campaign>
