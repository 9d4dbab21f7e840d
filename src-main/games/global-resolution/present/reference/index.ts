import type { Chapter } from '../../../../engine/reference.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import { basicsChapter, nationsChapter, turnChapter } from './basics.ts'
import { crisesChapter, crisisCardsChapter } from './crises.ts'
import { developmentsChapter } from './developments.ts'
import { houseRulesChapter } from './optional-rules.ts'
import { tableEntries } from './tables.ts'

export function reference(ruleset: Ruleset): Chapter[] {
  return [
    basicsChapter(ruleset.turns),
    turnChapter(),
    crisesChapter(ruleset),
    nationsChapter(),
    houseRulesChapter(ruleset),
    { title: 'Dice tables', entries: tableEntries() },
    developmentsChapter(ruleset),
    crisisCardsChapter(ruleset),
  ]
}
