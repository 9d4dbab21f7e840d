import type { Game } from '../../../engine/game.ts'
import type { Setup } from '../../../engine/module.ts'
import type { Start } from '../../../engine/start.ts'
import { clone } from '../model/clone.ts'
import type { Event } from '../model/events.ts'
import { imagine } from '../model/imagine.ts'
import { actor, toAct } from '../model/queries.ts'
import type { State } from '../model/state.ts'
import { viewOf, type View } from '../model/view.ts'
import { apply, candidates, refusal, type Action } from './moves/index.ts'
import { resultOf } from './result.ts'
import { rulesetOf } from './ruleset-of.ts'
import { setUp } from './set-up.ts'

export interface GlobalizationRules {
  state: State
  action: Action
  view: View
  event: Event
}

export function rules(setup: Setup) {
  const ruleset = rulesetOf(setup)
  return {
    setup: (chance, log, start?: Start) => setUp(ruleset, chance, log, start),
    toAct,
    round: (state) => state.round,
    candidates: (state) => candidates(ruleset, viewOf(state, actor(state))),
    refusal: (state, action) => refusal(ruleset, viewOf(state, actor(state)), action),
    apply(state, action, chance, log) {
      apply({ ruleset, state, chance, log }, action)
    },
    clone,
    view: viewOf,
    imagine: (view, chance) => imagine(ruleset, view, chance),
    result: (state) => (state.stage.name === 'over' ? resultOf(ruleset, state) : null),
    position: (state, seat) => ((seat - state.first + ruleset.seats) % ruleset.seats) + 1,
  } satisfies Game<GlobalizationRules>
}
