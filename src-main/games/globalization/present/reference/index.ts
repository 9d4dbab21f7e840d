import type { Chapter } from '../../../../engine/reference.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import { assetCards } from './cards.ts'
import { companiesChapter } from './companies.ts'
import { netWorthChapter } from './net-worth.ts'
import { amended, optionalRuleChapters } from './optional-rules.ts'
import { rulingsOf } from './rulings.ts'
import { aTurn, theEnd, theGame, transactions } from './turn.ts'

export function reference(ruleset: Ruleset, isStandardPack: boolean): Chapter[] {
  const rulings = rulingsOf(ruleset)
  return [
    theGame(ruleset),
    aTurn(rulings),
    transactions(rulings),
    assetCards(ruleset, rulings),
    netWorthChapter(rulings),
    theEnd(ruleset, rulings),
    ...optionalRuleChapters(ruleset),
    companiesChapter(ruleset, isStandardPack),
  ].map((chapter) => amended(ruleset, chapter))
}
