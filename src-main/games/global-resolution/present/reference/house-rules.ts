import type { Chapter } from '../../../../engine/reference.ts'
import { NATION_IDS, NATIONS } from '../../data/nations.ts'
import { HOUSE_RULES, lengthUnder, type Length } from '../../house-rules.ts'
import type { Grid } from './tables.ts'

export function houseRulesChapter(rules: readonly string[]): Chapter {
  const entries = HOUSE_RULES.map(({ id, name, text }) => ({
    id,
    title: name,
    icon: 'game',
    paragraphs: [
      'A Worldstage house rule: the rulebook does not have it.',
      text,
      rules.includes(id) ? 'This game is being played with it.' : 'You can choose it when you start a game.',
    ],
    tables: id === 'balanced-start' ? [headStartGrid(lengthUnder(rules))] : [],
  }))
  return { title: 'House rules', entries }
}

function headStartGrid({ turns, headStarts }: Length): Grid {
  return {
    caption: `For a game of ${turns} turns`,
    columns: ['Nation', 'Extra PP'],
    rows: NATION_IDS.map((nation) => [NATIONS[nation].name, String(headStarts[nation])]),
  }
}
