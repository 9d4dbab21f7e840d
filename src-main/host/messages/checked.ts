import type { output, ZodType } from 'zod'
import { Mistake } from '../../engine/mistake.ts'

/** Input from outside, checked. A message that is already a sentence for people stands alone. */
export function checked<Schema extends ZodType>(
  schema: Schema,
  input: unknown,
  what: string,
): output<Schema> {
  const { data, error } = schema.safeParse(input)
  if (!error) return data
  const { path = [], message = '' } = error.issues[0] ?? {}
  if (message.endsWith('.')) throw new Mistake(message)
  const place = path.length > 0 ? ` at "${path.join('.')}"` : ''
  throw new Mistake(`That ${what} is malformed${place}. ${message}.`)
}
