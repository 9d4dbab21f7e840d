import type { Bots, Setup } from '../../../engine/module.ts'
import { withRuleset } from '../model/view.ts'
import { rulesetOf } from '../rules/ruleset-of.ts'
import type { Types } from '../rules/types.ts'
import { chooseAction } from './choose.ts'
import { easy } from './easy.ts'
import { hard } from './hard.ts'
import { NORMAL } from './normal.ts'

export function bots(setup: Setup) {
  const ruleset = rulesetOf(setup)
  return {
    easy: (view, chance) => easy(withRuleset(ruleset, view), chance),
    normal: (view, chance) => chooseAction(withRuleset(ruleset, view), chance, NORMAL),
    hard: hard(ruleset),
  } satisfies Bots<Types>
}
