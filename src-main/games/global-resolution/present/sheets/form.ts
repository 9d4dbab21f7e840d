import type { Drafting } from '../../../../engine/plan.ts'
import type { Option } from '../../../../engine/prompt.ts'
import type { PlanStep, Sheet } from '../../../../engine/sheet.ts'
import type { ActorView } from '../../model/view.ts'
import { Rehearsal } from '../../orders/plan.ts'
import type { Action } from '../../rules/moves/index.ts'
import type { Types } from '../../rules/types.ts'

/** Where a row's answer comes from. */
export interface Answer {
  action: Action
  from: 'player' | 'order' | 'sheet'
}

/** The part of a sheet that its form does not collect. */
export type Face = Omit<Sheet, 'id' | 'phases' | 'draft' | 'steps' | 'warnings' | 'marks'>

export const BY_ORDER = 'By standing order'

/** A sheet as it is being filled in, one question after another. */
export class Form {
  readonly draft: PlanStep<Action>[] = []
  readonly steps: PlanStep<Action>[] = []
  readonly warnings: string[] = []
  readonly marks: Sheet['marks'] = []
  readonly drafting: Drafting<Types>
  readonly #rehearsal: Rehearsal

  constructor(view: ActorView, drafting: Drafting<Types>) {
    this.drafting = drafting
    this.#rehearsal = new Rehearsal(view)
  }

  get view(): ActorView {
    return this.#rehearsal.view
  }

  get question(): string | null {
    return this.#rehearsal.question
  }

  /** What the player has drafted for a question, in order. */
  drafted(question: string): Action[] {
    return this.drafting.draft.filter((step) => step.question === question).map(({ action }) => action)
  }

  /** The player's own answer to the question at hand, or else that of their standing orders. */
  given(own: Action | undefined): Answer | null {
    if (own) return { action: own, from: 'player' }
    const action = this.drafting.ordered(this.view)
    return action && { action, from: 'order' }
  }

  /** Keeps a choice in the draft, legal or not, so that it is there for the player to mend. */
  keep(question: string, action: Action): void {
    this.draft.push({ question, action })
  }

  /** Plans a legal answer, and goes on to the next question. An order's is left for the order to make. */
  take({ action, from }: Answer): void {
    if (from !== 'order') this.#plan(action, from)
    this.#rehearsal.take(action)
  }

  /** Plans an answer to a crisis that only the dice before it can make legal. */
  chance(action: Action): void {
    this.#plan(action, 'player')
    this.#rehearsal.skip()
  }

  #plan(action: Action, from: Answer['from']): void {
    const { question } = this
    if (question === null) throw new RangeError('The sheet has no more questions.')
    this.steps.push({ question, action, ...(from === 'sheet' && { assumed: true }) })
  }
}

/** The id of the option that makes an action, once its fields are set. */
export function optionFor(options: readonly Option[], action: Action): string | null {
  const wanted: Record<string, unknown> = action
  const makes = ({ action: start, fields }: Option) =>
    Object.entries(start).every(
      ([key, value]) => wanted[key] === value || fields.some((field) => field.key === key),
    )
  return (options.find(makes) ?? options.find((option) => option.action.type === action.type))?.id ?? null
}
