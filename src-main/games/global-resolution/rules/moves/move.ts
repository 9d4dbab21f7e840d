import { z } from 'zod'
import type { Actor, Play } from '../../model/play.ts'
import type { Decision } from '../../model/state.ts'

/** The kind of decision that the game is waiting on. */
export type Stage = Decision['kind']

type Shape = z.ZodObject<{ type: z.ZodLiteral<string> }, z.core.$strict>

/** Each is called only at one of the move's stages, and is handed that decision. */
interface Workings<Chosen, At extends Stage> {
  stages: readonly At[]
  /** Pushes its candidates, all legal, onto `out`. Random picks by position, so their order is fixed. */
  list(actor: Actor, out: Chosen[], decision: Decision & { kind: At }): void
  refusal?(actor: Actor, action: Chosen, decision: Decision & { kind: At }): string | null
  /** Gives the next decision in the same player's part of the phase, if there is one. */
  apply(play: Play, action: Chosen, decision: Decision & { kind: At }): Decision | null
}

export interface Move<Chosen, At extends Stage = Stage> extends Required<Workings<Chosen, At>> {
  /** The action types that its schema takes. */
  types: readonly string[]
}

export function move<Schema extends Shape | z.ZodDiscriminatedUnion<readonly Shape[]>, At extends Stage>(
  definition: { schema: Schema } & Workings<z.infer<Schema>, At>,
): { schema: Schema } & Move<z.infer<Schema>, At> {
  const schema: Shape | z.ZodDiscriminatedUnion<readonly Shape[]> = definition.schema
  const shapes = 'options' in schema ? schema.options : [schema]
  const types = shapes.flatMap(({ shape }) => [...shape.type.values])
  return { types, refusal: () => null, ...definition }
}
