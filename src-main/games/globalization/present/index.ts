import type { Setup } from '../../../engine/module.ts'
import type { Audience, Presenter } from '../../../engine/presenter.ts'
import { actor } from '../model/queries.ts'
import type { View } from '../model/view.ts'
import type { Order } from '../orders/order.ts'
import { rulesetOf } from '../rules/ruleset-of.ts'
import { board } from './board.ts'
import { describe } from './log/index.ts'
import { remark } from './log/remarks.ts'
import { moveName } from './moves/index.ts'
import { previewDraft } from './previews/draft.ts'
import { preview } from './previews/index.ts'
import { progress, standings } from './progress.ts'
import { prompt } from './prompts/index.ts'
import { limitQuestions } from './prompts/limits.ts'
import { reference } from './reference/index.ts'
import { sceneOf } from './scene.ts'
import { scorecard } from './scorecard.ts'
import { stories } from './stories.ts'
import { dossier } from './threats/dossier.ts'
import { openAgainst } from './threats/open.ts'
import type { GlobalizationTypes } from './types.ts'

export function present(setup: Setup): Presenter<GlobalizationTypes> {
  const ruleset = rulesetOf(setup)
  const deciding = (view: View, audience: Audience, orders?: readonly Order[]) =>
    sceneOf(ruleset, view, audience, actor(view), orders)
  return {
    board: (view, audience) => board(ruleset, view, audience),
    progress: (view) => progress(ruleset, view),
    standings: (view) => standings(ruleset, view),
    prompt: (view, audience) => prompt(deciding(view, audience)),
    preview: (view, action, audience, orders) => preview(deciding(view, audience, orders), action),
    previewDraft: (view, { option, actions }, audience, orders) =>
      previewDraft(deciding(view, audience, orders), option, actions),
    earlyOrders: (view, audience, orders) =>
      view.viewer === 'spectator'
        ? []
        : limitQuestions(sceneOf(ruleset, view, audience, view.viewer, orders)),
    moveName: (view, action, audience) => moveName(deciding(view, audience), action),
    describe: (event, audience, moment) => describe(ruleset, event, audience, moment),
    remark: (event, before, speaker, conceded) => remark(ruleset, event, before, speaker, conceded),
    roundOpened: (event) => (event.type === 'roundBegan' ? event.round : null),
    stories: (round, audience) => stories(ruleset, round, audience),
    dossier: (seat, { view }, audience) => dossier(sceneOf(ruleset, view, audience, seat)),
    openAgainst: (seat, view, audience) => openAgainst(sceneOf(ruleset, view, audience, seat)),
    scorecard: (view, events, seat) => scorecard(ruleset, view, events, seat),
    reference: () => reference(ruleset, setup.pack === undefined),
  }
}
