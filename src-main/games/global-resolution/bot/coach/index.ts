import { shuffle } from '../../../../engine/chance.ts'
import { marginOver, type Coach } from '../../../../engine/coach.ts'
import type { Setup } from '../../../../engine/module.ts'
import type { State } from '../../model/state.ts'
import { withRuleset, type View } from '../../model/view.ts'
import { rulesetOf } from '../../rules/ruleset-of.ts'
import type { Types } from '../../rules/types.ts'
import { dice, highlight } from './fortune.ts'
import { earliness, expectedScore, forecast, hardsOutlook } from './forecast.ts'
import { habit } from './habits.ts'
import weights from './margins.json' with { type: 'json' }
import { alternatives, moveWorth } from './worth.ts'

export function coach(setup: Setup) {
  const ruleset = rulesetOf(setup)
  const outlookOf = (view: View) => hardsOutlook(withRuleset(ruleset, view))
  return {
    slip: 2,
    margin: (state, seat, rivals) =>
      marginOver((each) => expectedScore(weights, forecast(ruleset, state, each)), seat, rivals),
    reshuffle({ developmentDeck, crisisDeck }, chance) {
      shuffle(developmentDeck.pile, chance)
      shuffle(crisisDeck.pile, chance)
    },
    alternatives: (view, action) => alternatives(outlookOf(view), action),
    worth(view, action) {
      const outlook = outlookOf(view)
      const hoped = moveWorth(outlook, action)
      return hoped === null ? null : hoped * (1 + weights.promiseEarly * earliness(outlook))
    },
    settled,
    habit: (view, chosen, better) => habit(outlookOf(view), chosen, better),
    highlight,
    dice,
  } satisfies Coach<Types>
}

/** A trade is valued once it closes. Anything else is tried only near the end, and is played out. */
function settled(start: View, state: State): boolean {
  if (start.phase === 'trade') return state.trade === null
  return state.turn > start.turn && state.turn < state.lastTurn
}
