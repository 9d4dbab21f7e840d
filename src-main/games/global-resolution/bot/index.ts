import type { Chance } from '../../../engine/chance.ts'
import { sum } from '../../../engine/lists.ts'
import type { Bots } from '../../../engine/module.ts'
import type { ShownTypes } from '../present/types.ts'
import type { View } from '../view.ts'
import { chooseAction } from './normal.ts'
import { NORMAL_WEIGHTS } from './weights.ts'

const EASY_WEIGHTS = { ...NORMAL_WEIGHTS, spreadPerTurn: 3, rivalry: 0, extraPlay: 0, draw: 0 }

export function bots(): Bots<ShownTypes> {
  const normal = (view: View, chance: Chance) => chooseAction(view, chance, NORMAL_WEIGHTS)
  return {
    easy: (view, chance) => chooseAction(view, chance, EASY_WEIGHTS),
    normal,
    hard: {
      choose: normal,
      plan: (view, chance) => ({ moves: [normal(view, chance)], work: 0 }),
      settled: (start, state) => state.turn > start.turn,
      evaluate: ({ players }) => {
        const odds = players.map(({ prestige }) => Math.exp(prestige / 50))
        return odds.map((each) => each / sum(odds))
      },
      reason: () => 'This promises the most PP by the end of the game.',
    },
  }
}
