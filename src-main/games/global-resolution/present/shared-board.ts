import type { Setup } from '../../../engine/module.ts'
import type { Poll, SharedBoard } from '../../../engine/shared-board.ts'
import type { Decision } from '../model/state.ts'
import type { View } from '../model/view.ts'
import type { Action } from '../rules/moves/index.ts'
import { phaseEntry } from './entries.ts'
import { present } from './index.ts'
import type { ShownTypes } from './types.ts'

export function sharedBoard(setup: Setup): SharedBoard<ShownTypes> {
  const presenter = present(setup)
  return {
    prompt: (view, audience) =>
      view.decision && !needsHand(view.decision) ? presenter.prompt(view, audience) : null,
    preview: (view, action, audience) => presenter.preview(view, action, audience),
    poll,
  }
}

function needsHand(decision: Decision): boolean {
  return 'card' in decision ? decision.kind === 'peace' : !['grow', 'convert'].includes(decision.kind)
}

function poll({ decision, turn }: View): Poll<Action> | null {
  if (decision?.kind !== 'offer') return null
  return {
    topic: `trade/${turn}`,
    heading: {
      eyebrow: 'For the whole table · Trade',
      title: 'Does anyone want to trade?',
      subtitle: 'Whoever does makes their offer in private',
      icon: 'trade',
      entry: phaseEntry('trade'),
    },
    nobody: 'No offers this turn',
    waiver: { type: 'pass' },
  }
}
