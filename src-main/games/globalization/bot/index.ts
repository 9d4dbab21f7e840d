import type { Bots, Setup } from '../../../engine/module.ts'
import { softmax } from '../../../engine/softmax.ts'
import { holdingsOf, netWorth } from '../net-worth.ts'
import { rulesetOf } from '../ruleset.ts'
import type { View } from '../state.ts'
import type { GlobalizationTypes } from '../present/types.ts'
import { decide } from './decide.ts'
import { Judge } from './judge.ts'
import { Portfolios } from './portfolios.ts'
import { NORMAL_WEIGHTS, type Weights } from './weights.ts'

export function bots(setup: Setup): Bots<GlobalizationTypes> {
  const ruleset = rulesetOf(setup)
  const portfolios = new Portfolios(ruleset)
  const playing = (weights: Weights) => (view: View) => decide(new Judge(ruleset, portfolios, view, weights))
  const normal = playing(NORMAL_WEIGHTS)
  return {
    easy: playing({ ...NORMAL_WEIGHTS, reclaim: 0, rivalry: 0, companyPromise: 0 }),
    normal,
    hard: {
      choose: normal,
      plan: (view) => ({ moves: [normal(view)], work: 0 }),
      settled: (start, state) => state.round > start.round,
      evaluate: (state) =>
        softmax(
          state.players.map(({ hand }, seat) => netWorth(ruleset, holdingsOf(state, seat, hand)) / 200),
        ),
      reason: () => 'It leaves you the highest worth.',
    },
  }
}
