import type { Setup } from '../../../engine/module.ts'
import type { SharedBoard } from '../../../engine/shared-board.ts'
import { actor } from '../model/queries.ts'
import { stillNeeded } from '../optional-rules/disaster-relief/rule.ts'
import { appealPrompt } from '../optional-rules/disaster-relief/words.ts'
import { rulesetOf } from '../rules/ruleset-of.ts'
import { publicPreview } from './previews/index.ts'
import { bidOption, bidPrompt } from './prompts/auctions.ts'
import { sceneOf } from './scene.ts'
import type { GlobalizationTypes } from './types.ts'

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
    preview: (view, action, audience) => publicPreview(sceneOf(ruleset, view, audience, actor(view)), action),
  }
}
