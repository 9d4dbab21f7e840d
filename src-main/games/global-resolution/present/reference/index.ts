import type { Chapter } from '../../../../engine/reference.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import { basicsChapter, nationsChapter, turnChapter } from './basics.ts'
import { crisesChapter, crisisCardsChapter } from './crises.ts'
import { developmentsChapter } from './developments.ts'
import { optionalRuleChapters } from './optional-rules.ts'
import { withReadings } from './rulings.ts'
import { tableEntries } from './tables.ts'

export function reference(ruleset: Ruleset): Chapter[] {
  return withReadings(ruleset, [
    basicsChapter(ruleset.turns),
    turnChapter(),
    crisesChapter(ruleset),
    nationsChapter(),
    ...optionalRuleChapters(ruleset),
    { title: 'Dice tables', entries: tableEntries() },
    developmentsChapter(ruleset),
    crisisCardsChapter(ruleset),
  ])
}
