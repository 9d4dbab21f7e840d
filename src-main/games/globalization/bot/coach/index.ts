import { shuffle } from '../../../../engine/chance.ts'
import { marginOver, type Coach } from '../../../../engine/coach.ts'
import type { Setup } from '../../../../engine/module.ts'
import type { GlobalizationRules } from '../../rules/index.ts'
import { rulesetOf } from '../../rules/ruleset-of.ts'
import { hardWeights } from '../hard-weights.ts'
import { Judge } from '../judge.ts'
import { settled } from '../plan.ts'
import { Portfolios } from '../portfolios.ts'
import { alternatives } from './alternatives.ts'
import { forecasts } from './forecast.ts'
import { dice, highlight } from './fortune.ts'
import { habit } from './habits.ts'
import network from './margins.json' with { type: 'json' }
import { expectedWorth } from './network.ts'

export function coach(setup: Setup) {
  const ruleset = rulesetOf(setup)
  const portfolios = new Portfolios(ruleset)
  return {
    slip: 25,
    margin(state, seat, rivals) {
      const all = forecasts(ruleset, portfolios, state)
      return ruleset.knockTarget * marginOver((each) => expectedWorth(network, all, each), seat, rivals)
    },
    reshuffle({ assetDeck, unseenCompanies }, chance) {
      shuffle(assetDeck, chance)
      shuffle(unseenCompanies, chance)
    },
    alternatives: (view, action) =>
      alternatives(new Judge(ruleset, portfolios, view, hardWeights(ruleset)), action),
    // Hard's own figures rank its moves, but are not sums of money.
    worth: () => null,
    settled: (start, state) => settled(ruleset, start, state),
    habit: (_, chosen, better) => habit(chosen, better),
    highlight: (events) => highlight(ruleset, events),
    dice,
  } satisfies Coach<GlobalizationRules>
}
