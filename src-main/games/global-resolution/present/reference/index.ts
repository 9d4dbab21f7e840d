import type { Setup } from '../../../../engine/module.ts'
import type { Chapter } from '../../../../engine/reference.ts'
import { settingsOf } from '../../settings.ts'
import { basicsChapter, nationsChapter, turnChapter } from './basics.ts'
import { crisesChapter, crisisCardsChapter } from './crises.ts'
import { developmentsChapter } from './developments.ts'
import { tableEntries } from './tables.ts'

export function reference(setup: Setup): Chapter[] {
  return [
    basicsChapter(settingsOf(setup).turns),
    turnChapter(),
    crisesChapter(),
    nationsChapter(),
    { title: 'Dice tables', entries: tableEntries() },
    developmentsChapter(),
    crisisCardsChapter(),
  ]
}
