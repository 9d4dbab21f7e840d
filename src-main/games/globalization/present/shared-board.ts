import type { Setup } from '../../../engine/module.ts'
import type { Fact } from '../../../engine/prompt.ts'
import type { SharedBoard } from '../../../engine/shared-board.ts'
import type { Action } from '../actions.ts'
import { credit } from '../books.ts'
import { companyOf } from '../companies.ts'
import { money } from '../figures.ts'
import { publicRefusal } from '../refusal.ts'
import { rulesetOf, type Ruleset } from '../ruleset.ts'
import type { View } from '../state.ts'
import { actor, stageOf } from '../table.ts'
import { stillNeeded } from '../variations/disaster-relief.ts'
import { confirmation } from './move-words.ts'
import { bidOption, bidPrompt } from './prompt.ts'
import { sceneOf } from './scene.ts'
import type { GlobalizationTypes } from './types.ts'
import { appealPrompt } from './variations/disaster-relief.ts'

/** The bidder's real limit would tell the table what they hold, so the field stops at a round figure. */
const HIGHEST_BID = 999

export function sharedBoard(setup: Setup): SharedBoard<GlobalizationTypes> {
  const ruleset = rulesetOf(setup)
  return {
    prompt(view, audience) {
      const { stage } = view
      const scene = { ruleset, view, audience, seat: actor(view) }
      // A pledge starts at nothing, since any other sum might be more than the pledger holds.
      if (stage.name === 'appeal') return appealPrompt(scene, stage, 0, stillNeeded(view))
      return stage.name === 'bidding' ? bidPrompt(scene, stage, bidOption(ruleset, stage, HIGHEST_BID)) : null
    },
    preview(view, action, audience) {
      const refusal = publicRefusal(ruleset, view, action)
      const confirm = confirmation(sceneOf(ruleset, view, audience, actor(view)), action)
      return { refusal, confirm, facts: refusal === null ? publicFacts(ruleset, view, action) : [] }
    },
  }
}

function publicFacts(ruleset: Ruleset, view: View, action: Action): Fact[] {
  if (action.type === 'pledge')
    return [{ label: 'Still needed after this', value: money(stillNeeded(view) - action.amount) }]
  if (action.type !== 'bid') return []
  const { company, bidder } = stageOf(view, 'bidding')
  return [
    { label: 'Company value', value: money(companyOf(ruleset, company).value) },
    { label: 'You may borrow', value: money(credit(ruleset, view, bidder)) },
  ]
}
