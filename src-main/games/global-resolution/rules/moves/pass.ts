import { z } from 'zod'
import { move } from './move.ts'

/** Makes no more offers, conversions or plays. */
export const pass = move({
  schema: z.strictObject({ type: z.literal('pass') }),
  stages: ['offer', 'convert', 'policy'],
  list(_, out) {
    out.push({ type: 'pass' })
  },
  apply: () => null,
})
