import type { Seat } from '../../../../engine/game.ts'
import { at } from '../../../../engine/lists.ts'
import type { Approach } from '../../../../engine/plan.ts'
import type { PlanStep } from '../../../../engine/sheet.ts'
import type { Trade } from '../../model/state.ts'
import type { ActorView, View } from '../../model/view.ts'
import { Rehearsal, sheetPhases } from '../../orders/plan.ts'
import { refusal, type Action } from '../../rules/moves/index.ts'
import type { ShownTypes } from '../types.ts'
import { fewCardNames } from '../words.ts'

export function plannedOffer(
  view: ActorView,
  steps: readonly PlanStep<Action>[],
): Approach<ShownTypes> | null {
  const action = steps.find(({ question }) => question === 'offer')?.action
  if (action?.type !== 'offer' || !sheetPhases(view).includes('trade')) return null
  const proposing = new Rehearsal(view).view
  if (refusal(proposing, action) !== null) return null
  const { seat } = proposing
  const trade = { offered: action.cards, wants: action.wants, returned: [] }
  const decision = { kind: 'answer', rival: action.target } as const
  return {
    key: keyOf(seat, trade),
    to: action.target,
    label: ({ names }) => `${at(names, seat)} offers you ${fewCardNames(action.cards)}`,
    foresee: (theirs) => ({ ...theirs, phase: 'trade', seat, decision, trade }),
  }
}

export function openOffer({ decision, seat, trade }: View): string | null {
  return decision?.kind === 'answer' && trade ? keyOf(seat, trade) : null
}

function keyOf(proposer: Seat, { offered, wants }: Trade): string {
  return `offer ${proposer} ${offered.join('.')} ${wants ?? 'anything'}`
}
