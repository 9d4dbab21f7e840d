import { z } from 'zod'
import type { GameAction } from '../engine/game.ts'
import type { PlanStep } from '../engine/sheet.ts'
import { name } from './fields.ts'

/** Far more than a sheet holds, so that a page cannot grow a save without end. */
export const mostPlanSteps = 200

export const planStep: z.ZodType<PlanStep, PlanStep> = z.strictObject({
  question: name,
  action: z.looseObject({ type: z.string() }),
  assumed: z.literal(true).exactOptional(),
})

/** What a seat has committed on a sheet, less the steps that have been played. */
export interface Plan {
  /** The sheet that it is for. */
  topic: string
  steps: PlanStep[]
  /** Why it was handed back. Null while the host may play it. */
  stop: string | null
  /** The question at which it is handed back, because its player wants to see the others' answers first. */
  wait?: string
  /** The clock filled it in, so its moves are not the person's own. */
  timedOut?: true
}

export const plan: z.ZodType<Plan> = z.strictObject({
  topic: name,
  steps: z.array(planStep),
  stop: z.string().nullable(),
  wait: name.exactOptional(),
  timedOut: z.literal(true).exactOptional(),
})

/** An answer to another seat's planned step, which is played when that step has been. */
export const heldAnswer: z.ZodType<{ key: string; action: GameAction }> = z.strictObject({
  key: name,
  action: z.looseObject({ type: z.string() }),
})
