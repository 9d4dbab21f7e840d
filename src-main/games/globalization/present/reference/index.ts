import { legaciesChapter } from '../../../../engine/legacies.ts'
import { standingOrdersChapter, withTerms, type Chapter } from '../../../../engine/reference.ts'
import { stylesChapter } from '../../../../engine/styles.ts'
import { LEGACIES } from '../../content/legacies.ts'
import { STYLES } from '../../content/styles.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import { routineLabels } from '../../orders/index.ts'
import { assetCards } from './cards.ts'
import { companiesChapter } from './companies.ts'
import { netWorthChapter } from './net-worth.ts'
import { amended, optionalRuleChapters } from './optional-rules.ts'
import { rulingsOf } from './rulings.ts'
import { TERMS } from './terms.ts'
import { aTurn, theEnd, theGame, transactions } from './turn.ts'

const BID_LIMIT =
  'In an auction you can also name the most that you would pay. Worldstage then bids for you, by the smallest raises.'

export function reference(ruleset: Ruleset, isStandardPack: boolean): Chapter[] {
  const rulings = rulingsOf(ruleset)
  const chapters = [
    theGame(ruleset),
    aTurn(rulings),
    transactions(rulings),
    assetCards(ruleset, rulings),
    netWorthChapter(rulings),
    theEnd(ruleset, rulings),
    ...optionalRuleChapters(ruleset),
    companiesChapter(ruleset, isStandardPack),
    legaciesChapter(LEGACIES),
    stylesChapter(STYLES, 'sues'),
    standingOrdersChapter(routineLabels(ruleset), BID_LIMIT),
  ].map((chapter) => amended(ruleset, chapter))
  return withTerms(TERMS, chapters)
}
