import type { Setup } from '../../../engine/module.ts'
import { chancesBy, handicapOf, type Odds, type Start } from '../../../engine/start.ts'
import { HANDICAP_PRESTIGE } from '../content/limits.ts'
import { AS_PRINTED } from '../model/ruleset.ts'
import { headStart } from '../optional-rules/balanced-start/rule.ts'
import { rulesetOf } from '../rules/ruleset-of.ts'
import { nationCalled } from '../rules/set-up.ts'
import weights from './start-chances.json' with { type: 'json' }

export function odds(setup: Setup, start: Start): Odds {
  return { chances: chancesBy(weights, signsOfStart(setup, start)), note: null }
}

/** Each seat's lead before the first turn. Luck grows with the game's length, and so a PP counts for less. */
export function signsOfStart(setup: Setup, start: Start): (typeof weights)[] {
  const ruleset = rulesetOf(setup)
  const length = ruleset.turns / AS_PRINTED.turns
  const unit = 100 * length ** 0.75
  return setup.sides.map((side, seat) => {
    const given = ruleset.headStart(nationCalled(side), ruleset.turns)
    const due = headStart(nationCalled(side), ruleset.turns)
    const nation = (given - due) / unit
    const handicap = (handicapOf(start, seat, HANDICAP_PRESTIGE) ?? 0) / unit
    const lead = nation + handicap
    return {
      nation,
      handicap,
      // A nation's lead tells about as much at any size of table.
      crowd: (handicap * (setup.sides.length - 4)) / 2,
      short: length < 1 ? lead : 0,
      long: length > 1 ? lead : 0,
    }
  })
}
