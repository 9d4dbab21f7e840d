import type { GameInfo } from '../../engine/module.ts'
import { LEGACIES } from './content/legacies.ts'
import { HANDICAP_PRESTIGE } from './content/limits.ts'
import { NATION_IDS, NATIONS } from './content/nations.ts'
import { PRESTIGE } from './content/stats.ts'
import { STYLES } from './content/styles.ts'
import { OPTIONAL_RULES } from './rules/optional-rules.ts'

export const info: GameInfo = {
  id: 'global-resolution',
  name: 'Global Resolution',
  tagline: 'Lead a nation through twenty years of growth and crisis.',
  players: { min: 2, max: NATION_IDS.length, usual: 4 },
  sideNoun: 'Nation',
  roundNoun: 'Turn',
  sides: NATION_IDS.map((id) => {
    const { name, colour, note } = NATIONS[id]
    return { id, name, colour, note }
  }),
  draft: ['usa', 'eu', 'japan', 'china', 'india', 'russia'],
  rules: OPTIONAL_RULES.map(({ id, name, kind, text, excludes }) => ({
    id,
    name,
    kind,
    text,
    ...(excludes && { excludes }),
  })),
  evenStart: 'balanced-start',
  evening: { rules: ['short-game'], excludes: ['long-game'], text: 'It lasts ten turns.' },
  handicaps: HANDICAP_PRESTIGE.map((prestige) => `+${prestige} PP`),
  styles: [...STYLES],
  legacies: LEGACIES,
  score: PRESTIGE,
}
