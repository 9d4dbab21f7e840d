import type { Bots, Setup } from '../../../engine/module.ts'
import type { StyleId } from '../content/styles.ts'
import { withRuleset } from '../model/view.ts'
import { rulesetOf } from '../rules/ruleset-of.ts'
import type { Types } from '../rules/types.ts'
import { chooseAction } from './choose.ts'
import { easy } from './easy.ts'
import { hard } from './hard.ts'
import { NORMAL } from './normal.ts'
import { NATURES, styling } from './styles.ts'

export function bots(setup: Setup, style?: string) {
  const ruleset = rulesetOf(setup)
  const nature = style === undefined ? undefined : NATURES[style as StyleId]
  const normal = styling(nature, 'normal')(NORMAL)
  return {
    easy: (view, chance) => easy(withRuleset(ruleset, view), chance, styling(nature, 'easy')),
    normal: (view, chance) => chooseAction(withRuleset(ruleset, view), chance, normal),
    hard: hard(ruleset, styling(nature, 'hard')),
    character: nature,
  } satisfies Bots<Types>
}
