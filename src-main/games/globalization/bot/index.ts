import type { Bots, Setup } from '../../../engine/module.ts'
import type { StyleId } from '../content/styles.ts'
import type { View } from '../model/view.ts'
import type { GlobalizationRules } from '../rules/index.ts'
import { rulesetOf } from '../rules/ruleset-of.ts'
import { decide } from './decide.ts'
import MODEL from './fitted/win-chances.json' with { type: 'json' }
import { hardWeights } from './hard-weights.ts'
import { Judge, type Liking } from './judge.ts'
import { plan, settled } from './plan.ts'
import { Portfolios } from './portfolios.ts'
import { reason } from './reason.ts'
import { characterOf, likingOf } from './styles.ts'
import { EASY_WEIGHTS, NORMAL_WEIGHTS, type Weights } from './weights.ts'
import { outlookOf, winChances } from './win-chance.ts'

export function bots(setup: Setup, style?: string) {
  const ruleset = rulesetOf(setup)
  const portfolios = new Portfolios(ruleset)
  const character = style === undefined ? undefined : characterOf(ruleset, style as StyleId)
  const judging = (weights: Weights, liking?: Liking) => (view: View) =>
    new Judge(ruleset, portfolios, view, weights, liking)
  const easy = judging(EASY_WEIGHTS, likingOf(character, 'easy'))
  const normal = judging(NORMAL_WEIGHTS, likingOf(character, 'normal'))
  const hard = judging(hardWeights(ruleset), likingOf(character, 'hard'))
  return {
    easy: (view) => decide(easy(view)),
    normal: (view) => decide(normal(view)),
    hard: {
      choose: (view) => decide(hard(view)),
      plan: (view) => plan(hard(view)),
      settled: (start, state) => settled(ruleset, start, state),
      evaluate: (state) => winChances(MODEL, outlookOf(ruleset, portfolios, state)),
      reason: (view, action) => reason(hard(view), action),
    },
    character,
  } satisfies Bots<GlobalizationRules>
}
