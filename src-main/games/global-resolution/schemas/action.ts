import { z } from 'zod'
import type { Action } from '../actions.ts'
import { development, developments, seat, trait } from './parts.ts'

/** Wider than any rule allows, so that a slip gets the rule's own reason. */
const payment = z.int().min(0).max(999)

export const actionSchema: z.ZodType<Action> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['pass', 'decline', 'confirm', 'withdraw']) }),
  z.strictObject({ type: z.enum(['discard', 'answer', 'pressure']), cards: developments }),
  z.strictObject({ type: z.literal('offer'), target: seat, cards: developments, wants: trait.nullable() }),
  z.strictObject({ type: z.literal('grow'), trait }),
  z.strictObject({ type: z.literal('convert'), from: trait, to: trait }),
  z.strictObject({
    type: z.literal('play'),
    card: development,
    trait: trait.nullable(),
    target: seat.nullable(),
    discard: development.nullable(),
  }),
  z.strictObject({
    type: z.enum([
      'war',
      'diplomacy',
      'appease',
      'apologise',
      'coverUp',
      'crackDown',
      'suppress',
      'decriminalise',
      'ignore',
    ]),
  }),
  z.strictObject({ type: z.enum(['handOff', 'giveAway']), target: seat }),
  z.strictObject({ type: z.enum(['stimulus', 'austerity', 'reform', 'fund']), boost: payment }),
  z.strictObject({ type: z.enum(['invest', 'aid', 'research', 'recover']), amount: payment }),
])
