import type { Aim } from '../../../engine/goals.ts'
import type { Bots, Setup } from '../../../engine/module.ts'
import { withRuleset } from '../model/view.ts'
import { rulesetOf } from '../rules/ruleset-of.ts'
import type { Types } from '../rules/types.ts'
import { chooseAction } from './choose.ts'
import { easy } from './easy.ts'
import { hard } from './hard.ts'
import { NORMAL } from './normal.ts'
import { pursuing } from './pursuit.ts'

/** The bots for the player's seat in a scenario. */
export function goalSeekers(setup: Setup, aim: Aim) {
  const ruleset = rulesetOf(setup)
  const pursuit = pursuing(aim)
  const normal = pursuit(NORMAL)
  const fitted = hard(ruleset, pursuit, 'goals')
  return {
    easy: (view, chance) => easy(withRuleset(ruleset, view), chance, pursuit),
    normal: (view, chance) => chooseAction(withRuleset(ruleset, view), chance, normal),
    // Its rollouts count wins and not medals, so it goes by its weights to the end.
    hard: { ...fitted, plan: (view, chance) => ({ moves: [fitted.choose(view, chance)], work: 0 }) },
  } satisfies Bots<Types>
}
