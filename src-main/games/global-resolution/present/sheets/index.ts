import type { Setup } from '../../../../engine/module.ts'
import type { Drafting, Planner } from '../../../../engine/plan.ts'
import type { Sheet } from '../../../../engine/sheet.ts'
import { lowestScore } from '../../content/stats.ts'
import { activePlayer, toAct } from '../../model/queries.ts'
import { withRuleset, type ActorView, type View } from '../../model/view.ts'
import { draftable, fillSheet, questionOf, sheetKindOf, sheetPhases } from '../../orders/plan.ts'
import { rulesetOf } from '../../rules/ruleset-of.ts'
import type { Types } from '../../rules/types.ts'
import { phaseEntry } from '../entries.ts'
import type { ShownTypes } from '../types.ts'
import { agenda } from './agenda.ts'
import { desk, rowOf } from './desk.ts'
import { Form } from './form.ts'
import { news } from './news.ts'
import { openOffer, plannedOffer } from './offers.ts'

export function planner(setup: Setup): Planner<ShownTypes> {
  const ruleset = rulesetOf(setup)
  return {
    topic,
    question: questionOf,
    draftable,
    approachIn: (view, steps) => plannedOffer(withRuleset(ruleset, view), steps),
    openApproach: openOffer,
    sheet: (view, drafting) => sheet(withRuleset(ruleset, view), drafting),
    fill: (view, choose) => fillSheet(withRuleset(ruleset, view), choose),
    news,
    rowOf,
  }
}

function topic(view: View): string | null {
  const kind = sheetKindOf(view)
  return kind && `${kind} ${view.turn}`
}

function sheet(view: ActorView, drafting: Drafting<Types>): Sheet | null {
  const kind = sheetKindOf(view)
  if (!kind || (toAct(view) === view.viewer && questionOf(view) === null)) return null
  const form = new Form(view, drafting)
  const id = basisOf(form)
  const filled = kind === 'agenda' ? agenda(form) : desk(form, view)
  const { draft, steps, warnings, marks } = form
  const phases = sheetPhases(view).map(phaseEntry)
  return filled && { ...filled, id: `${kind} ${id}`, phases, draft, steps, warnings, marks }
}

/** It changes with each of the seat's own moves, and with all that would stop its plan. */
function basisOf({ view, question }: Form): string {
  const player = activePlayer(view)
  const { offers, plays, flips, crises } = player
  return [
    view.turn,
    question,
    view.hand.join('.'),
    lowestScore(player),
    offers,
    plays,
    flips,
    crises.length,
  ].join()
}
