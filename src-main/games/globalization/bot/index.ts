import type { Bots, Setup } from '../../../engine/module.ts'
import type { View } from '../model/view.ts'
import type { GlobalizationRules } from '../rules/index.ts'
import { rulesetOf } from '../rules/ruleset-of.ts'
import { decide } from './decide.ts'
import HARD_WEIGHTS from './fitted/hard.json' with { type: 'json' }
import MODEL from './fitted/win-chances.json' with { type: 'json' }
import { Judge } from './judge.ts'
import { plan, settled } from './plan.ts'
import { Portfolios } from './portfolios.ts'
import { reason } from './reason.ts'
import { styled } from './styles.ts'
import { EASY_WEIGHTS, NORMAL_WEIGHTS, type Weights } from './weights.ts'
import { outlookOf, winChances } from './win-chance.ts'

export function bots(setup: Setup, style?: string) {
  const ruleset = rulesetOf(setup)
  const portfolios = new Portfolios(ruleset)
  const judge = (view: View, plain: Weights) => {
    const { weights, likings } = styled(style, plain)
    return new Judge(ruleset, portfolios, view, weights, likings)
  }
  return {
    easy: (view) => decide(judge(view, EASY_WEIGHTS)),
    normal: (view) => decide(judge(view, NORMAL_WEIGHTS)),
    hard: {
      choose: (view) => decide(judge(view, HARD_WEIGHTS)),
      plan: (view) => plan(judge(view, HARD_WEIGHTS)),
      settled: (start, state) => settled(ruleset, start, state),
      evaluate: (state) => winChances(MODEL, outlookOf(ruleset, portfolios, state)),
      reason: (view, action) => reason(judge(view, HARD_WEIGHTS), action),
    },
  } satisfies Bots<GlobalizationRules>
}
