import { z } from 'zod'
import { legacyIds, mostLegacies } from '../engine/legacies.ts'

// What the stored records' schemas share.

export const count = z.int().nonnegative()
export const seat = count.max(11)
export const name = z.string().min(1).max(200)

export const heldLegacies = z
  .array(z.enum(legacyIds))
  .max(mostLegacies)
  .refine((ids) => new Set(ids).size === ids.length, 'A legacy is held twice.')

export const packName = z.string().max(255)
