import type { Setup } from '../../../engine/module.ts'
import type { Audience, Presenter } from '../../../engine/presenter.ts'
import type { GlobalizationTypes } from './types.ts'
import { rulesetOf } from '../ruleset.ts'
import type { View } from '../state.ts'
import { actor } from '../table.ts'
import { board } from './board.ts'
import { describe } from './describe.ts'
import { moveName } from './move-words.ts'
import { preview } from './preview.ts'
import { progress, scorecard, standings } from './progress.ts'
import { prompt } from './prompt.ts'
import { reference } from './reference/index.ts'
import { sceneOf } from './scene.ts'

export function present(setup: Setup): Presenter<GlobalizationTypes> {
  const ruleset = rulesetOf(setup)
  const deciding = (view: View, audience: Audience) => sceneOf(ruleset, view, audience, actor(view))
  return {
    board: (view, audience) => board(ruleset, view, audience),
    progress: (view) => progress(ruleset, view),
    standings: (view) => standings(ruleset, view),
    prompt: (view, audience) => prompt(deciding(view, audience)),
    preview: (view, action, audience) => preview(deciding(view, audience), action),
    moveName: (view, action, audience) => moveName(deciding(view, audience), action),
    describe: (event, audience) => describe(ruleset, event, audience),
    scorecard: (view, _events, seat) => scorecard(ruleset, view, seat),
    reference: () => reference(ruleset, setup.pack === undefined),
  }
}
