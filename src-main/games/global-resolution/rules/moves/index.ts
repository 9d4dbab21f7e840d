import { z } from 'zod'
import type { Actor, Play } from '../../model/play.ts'
import type { Decision } from '../../model/state.ts'
import { notNow } from '../refusals.ts'
import { answerCrisis } from './answer-crisis.ts'
import { answer } from './answer.ts'
import { confirm } from './confirm.ts'
import { convert } from './convert.ts'
import { decline } from './decline.ts'
import { discard } from './discard.ts'
import { grow } from './grow.ts'
import type { Move, Stage } from './move.ts'
import { offer } from './offer.ts'
import { pass } from './pass.ts'
import { playCard } from './play.ts'
import { withdraw } from './withdraw.ts'

/** In the order of their candidates. Another order would change Random's seeded games. */
const MOVES = [
  discard,
  offer,
  decline,
  answer,
  confirm,
  withdraw,
  grow,
  convert,
  playCard,
  answerCrisis,
  pass,
] as const

export type Action = z.infer<(typeof MOVES)[number]['schema']>

const [first, ...others] = MOVES
export const actionSchema: z.ZodType<Action> = z.discriminatedUnion('type', [
  first.schema,
  ...others.map(({ schema }) => schema),
])

const BY_TYPE = new Map<string, Move<Action>>()
const BY_STAGE = new Map<Stage, Move<Action>[]>()
for (const move of MOVES) {
  for (const type of move.types) BY_TYPE.set(type, move)
  for (const stage of move.stages) BY_STAGE.set(stage, [...(BY_STAGE.get(stage) ?? []), move])
}

export function candidates(actor: Actor): Action[] {
  const { decision } = actor
  const out: Action[] = []
  if (decision) for (const move of BY_STAGE.get(decision.kind) ?? []) move.list(actor, out, decision)
  return out
}

export function refusal(actor: Actor, action: Action): string | null {
  const { decision } = actor
  if (decision === null) return 'The game is over.'
  const move = BY_TYPE.get(action.type)
  return move?.stages.includes(decision.kind) ? move.refusal(actor, action, decision) : notNow(decision)
}

/** Carries out a legal action, and gives the next decision in the same player's part of the phase. */
export function apply(play: Play, action: Action): Decision | null {
  const { decision } = play.state
  const move = BY_TYPE.get(action.type)
  if (!decision || !move) throw new Error(`Nothing is waiting for ${action.type}.`)
  return move.apply(play, action, decision)
}
