import type { GameInfo } from '../../engine/module.ts'
import { HANDICAP_CARDS, MAX_SEATS, NET_WORTH } from './content/figures.ts'
import { LEGACIES } from './content/legacies.ts'
import { STYLES } from './content/styles.ts'
import { OPTIONAL_RULES } from './rules/optional-rules.ts'

export const info: GameInfo = {
  id: 'globalization',
  name: 'Globalization',
  tagline: 'Open offices, win auctions and build the first billion-dollar corporation.',
  players: { min: 2, max: MAX_SEATS, usual: 4 },
  sideNoun: 'Colour',
  roundNoun: 'Round',
  sides: [
    { id: 'purple', name: 'Purple', colour: '#c3a6ff' },
    { id: 'yellow', name: 'Yellow', colour: '#ffd95e' },
    { id: 'green', name: 'Green', colour: '#6fe0a4' },
    { id: 'white', name: 'White', colour: '#f3f3f3' },
  ],
  rules: OPTIONAL_RULES.map(({ id, name, text, kind }) => ({ id, name, text, kind })),
  evenStart: 'level-start',
  evening: { rules: [], excludes: ['long-game'], length: { target: 600 }, text: 'A knock takes only $600M.' },
  handicaps: HANDICAP_CARDS.map((cards) => `+${cards} cards`),
  styles: [...STYLES],
  legacies: LEGACIES,
  packNoun: 'Company pack',
  isRace: true,
  score: NET_WORTH,
  publicScore: 'Visible net worth. Hands add to it.',
}
