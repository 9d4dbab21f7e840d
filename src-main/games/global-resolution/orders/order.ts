import { z } from 'zod'
import { CRISES, type CrisisId } from '../content/crises.ts'

export const ROUTINE_IDS = [
  'grow-lowest',
  'make-no-offers',
  'decline-trades',
  'most-on-technology',
  'most-on-environment',
  'most-on-disasters',
  'whole-hand-on-peace',
  'least-on-stimulus',
  'least-on-fund',
  'crack-down',
  'apologise',
  'discard-least-useful',
  'aid-from-surplus',
] as const
export type RoutineId = (typeof ROUTINE_IDS)[number]

/** The answers to a crisis that can come up again. A hand-off, say, is made only once. */
export const REPEATABLE = [
  'war',
  'diplomacy',
  'stimulus',
  'austerity',
  'reform',
  'fund',
  'crackDown',
  'suppress',
  'recover',
  'aid',
  'research',
  'pressure',
  'ignore',
] as const

export const keptId = (card: CrisisId) => `keep-${card}`

/** Keeps to one choice for one crisis. `size` is its boost, its ECO or its number of cards, and otherwise 0. */
const keptChoice = z
  .object({
    id: z.string(),
    card: z
      .int()
      .min(0)
      .max(CRISES.length - 1),
    type: z.enum(REPEATABLE),
    size: z.int().min(0).max(100),
  })
  .refine(({ id, card }) => id === keptId(card), 'The order’s id does not match its crisis.')

export const orderSchema = z.union([z.strictObject({ id: z.enum(ROUTINE_IDS) }), keptChoice])

export type KeptChoice = z.infer<typeof keptChoice>
export type Order = z.infer<typeof orderSchema>
