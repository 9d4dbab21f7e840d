import { z } from 'zod'
import { levels } from '../engine/levels.ts'

const text = (what: string, longest: number) =>
  z
    .string()
    .trim()
    .min(1, `${what} cannot be empty.`)
    .max(longest, `${what} can be at most ${longest} characters long.`)

export const playerName = text('A name', 40)

/** What the New game screen asks for. Seats may come in any order. */
export const newGame = z.object({
  game: z.string().max(40),
  seats: z
    .array(
      z.object({
        /** Left out, a person takes the name in Settings, and a bot its side's. */
        name: playerName.optional(),
        side: z.string().max(40),
        bot: z.enum(levels).nullable(),
      }),
    )
    .max(12),
  rules: z.array(z.string().max(40)).max(20).default([]),
  seed: text('A seed', 100).optional(),
})
export type NewGame = z.infer<typeof newGame>

export const settings = z.object({
  name: playerName,
  speed: z.enum(['instant', 'brisk', 'slow']),
  textSize: z.enum(['normal', 'large', 'larger']),
  sound: z.boolean(),
})
export type Settings = z.infer<typeof settings>

export const defaultSettings: Settings = { name: 'Player', speed: 'brisk', textSize: 'normal', sound: false }
