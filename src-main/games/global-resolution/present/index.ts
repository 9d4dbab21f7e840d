import type { Setup } from '../../../engine/module.ts'
import type { Presenter, Progress } from '../../../engine/presenter.ts'
import { capitalised } from '../../../engine/words.ts'
import { PHASES } from '../model/state.ts'
import { withRuleset, type View } from '../model/view.ts'
import { rules } from '../rules/index.ts'
import { rulesetOf } from '../rules/ruleset-of.ts'
import { board } from './board.ts'
import { dossier, openAgainst } from './dossier.ts'
import { phaseEntry } from './entries.ts'
import { describe } from './log/describe.ts'
import { remark } from './log/remarks.ts'
import { moveName } from './moves/index.ts'
import { preview } from './previews/preview.ts'
import { prompt } from './prompts/prompt.ts'
import { reference } from './reference/index.ts'
import { scorecard } from './scorecard.ts'
import { stories } from './stories.ts'
import type { ShownTypes } from './types.ts'

export function present(setup: Setup): Presenter<ShownTypes> {
  const game = rules(setup)
  const ruleset = rulesetOf(setup)
  return {
    board: (view) => board(ruleset, view),
    dossier,
    openAgainst,
    progress,
    standings: ({ players }) => players.map(({ prestige }) => prestige),
    prompt: (view, audience) => prompt(withRuleset(ruleset, view), audience),
    preview: (view, action, audience) =>
      preview({ game, view: withRuleset(ruleset, view), action, audience }),
    moveName: (view, action, audience) => moveName(action, { view, audience }),
    describe,
    remark,
    roundOpened: (event) => (event.type === 'turn' ? event.turn : null),
    stories: (round, audience) => stories(ruleset, round, audience),
    scorecard,
    reference: () => reference(ruleset),
  }
}

function progress({ turn, lastTurn, stopped, phase, decision }: View): Progress {
  return {
    round: `Turn ${turn} of ${stopped ? turn : lastTurn}`,
    phases: PHASES.map((id) => ({ name: capitalised(id), entry: phaseEntry(id) })),
    phase: decision ? PHASES.indexOf(phase) : null,
    notice: decision && (stopped ?? turn === lastTurn) ? 'Last turn' : undefined,
  }
}
