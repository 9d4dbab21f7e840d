import type { Setup } from '../../../engine/module.ts'
import type { Presenter, Progress } from '../../../engine/presenter.ts'
import { capitalised } from '../../../engine/words.ts'
import { rules } from '../rules.ts'
import { PHASES } from '../state.ts'
import type { View } from '../view.ts'
import { board } from './board.ts'
import { phaseEntry } from './entries.ts'
import { describe } from './log/describe.ts'
import { moveName } from './move-name.ts'
import { preview } from './previews/preview.ts'
import { prompt } from './prompts/prompt.ts'
import { reference } from './reference/index.ts'
import { scorecard } from './scorecard.ts'
import type { ShownTypes } from './types.ts'

export function present(setup: Setup): Presenter<ShownTypes> {
  const game = rules(setup)
  return {
    board,
    progress,
    standings: ({ players }) => players.map(({ prestige }) => prestige),
    prompt,
    preview: (view, action, audience) => preview({ game, view, action, audience }),
    moveName,
    describe,
    scorecard,
    reference: () => reference(setup),
  }
}

function progress({ turn, lastTurn, phase, decision }: View): Progress {
  return {
    round: `Turn ${turn} of ${lastTurn}`,
    phases: PHASES.map((id) => ({ name: capitalised(id), entry: phaseEntry(id) })),
    phase: decision ? PHASES.indexOf(phase) : null,
    notice: decision && turn === lastTurn ? 'Last turn' : undefined,
  }
}
