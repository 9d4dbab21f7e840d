import { z, type ZodType } from 'zod'
import { levels } from '../../engine/levels.ts'
import { checked } from '../../host/messages/checked.ts'
import type { Session } from '../session.ts'

export const nothing = z.object({})
export const id = z.string().max(64)
export const count = z.int().nonnegative()
export const paging = z.object({ offset: count.default(0), limit: count.max(200).default(50) })
export const level = z.enum(levels)
export const viewer = z.union([count, z.literal('spectator')])
/** Actions and orders are checked again by their own game's schema. */
export const gameData = z.unknown()

/** What a request takes, and how it is answered. The page's client takes both types from here. */
export function request<Schema extends ZodType, Value>(
  input: Schema,
  handle: (session: Session, input: z.output<Schema>) => Value,
) {
  return {
    input,
    answer: (session: Session, sent: unknown) => handle(session, checked(input, sent, 'request')),
  }
}

/** The actions of one draft. */
export const run = z.array(gameData).min(1).max(40)
