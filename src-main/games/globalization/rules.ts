import type { Game } from '../../engine/game.ts'
import type { Setup } from '../../engine/module.ts'
import { candidates } from './candidates.ts'
import { clone } from './clone.ts'
import { imagine } from './imagine.ts'
import { refusal } from './refusal.ts'
import { resultOf } from './result.ts'
import { rulesetOf } from './ruleset.ts'
import { actor, toAct } from './table.ts'
import { apply } from './turn/apply.ts'
import { setUp } from './turn/set-up.ts'
import type { GlobalizationTypes } from './present/types.ts'
import { viewOf } from './view.ts'

export function rules(setup: Setup): Game<GlobalizationTypes> {
  const ruleset = rulesetOf(setup)
  return {
    setup: (chance, log) => setUp(ruleset, chance, log),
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
  }
}
