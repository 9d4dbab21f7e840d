import { legaciesChapter } from '../../../../engine/legacies.ts'
import { standingOrdersChapter, withTerms, type Chapter } from '../../../../engine/reference.ts'
import { stylesChapter } from '../../../../engine/styles.ts'
import { LEGACIES } from '../../content/legacies.ts'
import { STYLES } from '../../content/styles.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import { ROUTINE_IDS } from '../../orders/order.ts'
import { ROUTINES } from '../../orders/routines.ts'
import { basicsChapter, nationsChapter, turnChapter } from './basics.ts'
import { crisesChapter, crisisCardsChapter } from './crises.ts'
import { developmentsChapter } from './developments.ts'
import { optionalRuleChapters } from './optional-rules.ts'
import { withReadings } from './rulings.ts'
import { tableEntries } from './tables.ts'
import { TERMS } from './terms.ts'

const KEPT_CHOICE =
  'While you answer a crisis that will stay open, you can also order the same answer each turn until it ends.'

export function reference(ruleset: Ruleset): Chapter[] {
  const chapters = withReadings(ruleset, [
    basicsChapter(ruleset.turns),
    turnChapter(),
    crisesChapter(ruleset),
    nationsChapter(),
    ...optionalRuleChapters(ruleset),
    { title: 'Dice tables', entries: tableEntries() },
    developmentsChapter(ruleset),
    crisisCardsChapter(ruleset),
    legaciesChapter(LEGACIES),
    stylesChapter(STYLES, 'refuses a trade or hands on a war'),
    standingOrdersChapter(
      ROUTINE_IDS.map((id) => ROUTINES[id].label),
      KEPT_CHOICE,
    ),
  ])
  return withTerms(TERMS, chapters)
}
