import type { Setup } from '../../../../engine/module.ts'
import type { Chapter } from '../../../../engine/reference.ts'
import { lengthUnder } from '../../house-rules.ts'
import { basicsChapter, nationsChapter, turnChapter } from './basics.ts'
import { crisesChapter, crisisCardsChapter } from './crises.ts'
import { developmentsChapter } from './developments.ts'
import { houseRulesChapter } from './house-rules.ts'
import { tableEntries } from './tables.ts'

export function reference({ rules }: Setup): Chapter[] {
  return [
    basicsChapter(lengthUnder(rules).turns),
    turnChapter(),
    crisesChapter(),
    nationsChapter(),
    houseRulesChapter(rules),
    { title: 'Dice tables', entries: tableEntries() },
    developmentsChapter(),
    crisisCardsChapter(),
  ]
}
