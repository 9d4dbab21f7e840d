import { describe, expect, it } from 'vitest'
import { TABLES } from '../../../../src-main/games/global-resolution/content/tables.ts'
import { cards, netChange, scenario, scores } from '../scenario.ts'

const GONE = null
const SPARE = 1

// Each D20 table: the card and choice that reach it, then its rows as lowest face, highest face, change
// of scores, and what is left of the card. Every D6 shows 3. SPARE is the face of a further D20.
const PRINTED = {
  diplomacy: {
    card: 'Occupation',
    choice: ['diplomacy'],
    rows: [
      [1, 5, 'SOC-1 PP-3', { next: 'war' }],
      [6, 15, 'SOC-1 PP-3', { next: 'any' }],
      [16, 20, 'SOC+4 PP+6', GONE],
    ],
  },
  war: {
    card: 'Occupation',
    choice: ['war'],
    rows: [
      [1, 5, 'SOC-2 DEF-2', { next: 'warOrAppease', bonus: 0, won: false }],
      [6, 15, 'SOC-1 DEF-1', { next: 'any', bonus: 0, won: false }],
      [16, 20, 'PP+6', { next: 'diplomacy', bonus: 5, won: true }],
    ],
  },
  environment: {
    card: 'Acid Rain',
    choice: ['invest', { amount: 1 }],
    rows: [
      [1, 2, 'ENV+3', GONE],
      [3, 4, 'SOC+3', GONE],
      [5, 6, 'SOC+1', GONE],
      [7, 8, 'SOC+2', GONE],
      [9, 10, 'ENV+1', GONE],
      [11, 12, 'ENV+2', GONE],
      [13, 14, 'PP+3', GONE],
      [15, 16, 'PP+6', GONE],
      [17, 18, 'ECO+1 ENV+1', GONE],
      [19, 20, 'ECO+2', GONE],
    ],
  },
  stimulus: {
    card: 'Tech Bubble',
    choice: ['stimulus', { boost: 0 }],
    rows: [
      [1, 10, 'SOC-2', { timer: 6, bonus: 3 }],
      [11, 20, 'PP+3', GONE],
    ],
  },
  austerity: {
    card: 'Tech Bubble',
    choice: ['austerity', { boost: 0 }],
    rows: [
      [1, 7, 'PP-3', { timer: 6, bonus: 0 }],
      [8, 20, '', { timer: 3, bonus: 0 }],
    ],
  },
  financial: {
    card: 'Tech Bubble',
    choice: ['reform', { boost: 0 }],
    rows: [
      [1, 10, 'ECO-2', { timer: 6, bonus: 0 }],
      [11, 20, 'PP+3', { timer: 3, bonus: 0 }],
    ],
  },
  economic: {
    card: 'Tech Bubble',
    choice: ['ignore'],
    spares: 3,
    rows: [
      [1, 10, 'ECO-1', { timer: 6 }],
      [11, 15, 'SOC-1', { timer: 6 }],
      [16, 20, 'PP-3', { timer: 6 }],
    ],
  },
  fund: {
    card: 'Illiteracy',
    choice: ['fund', { boost: 0 }],
    spares: 1,
    rows: [
      [1, 10, '', { bonus: 2 }],
      [11, 18, 'PP+3', { bonus: 1 }],
      [19, 20, 'SOC+5 PP+12', GONE],
    ],
  },
  ignore: {
    card: 'Illiteracy',
    choice: ['ignore'],
    spares: 1,
    rows: [
      [1, 10, 'SOC-1', { bonus: 0 }],
      [11, 15, 'ECO-1', { bonus: 0 }],
      [16, 20, 'PP-3', { bonus: 0 }],
    ],
  },
  host: {
    card: 'End of Apartheid',
    choice: ['pressure', { cards: cards('Leadership') }],
    rows: [
      [1, 10, 'ECO-1', { bonuses: [3, 0] }],
      [11, 15, 'PP+2', { bonuses: [2, 0] }],
      [16, 18, 'PP+3', { bonuses: [1, 0] }],
      [19, 20, 'SOC+4 PP+12', GONE],
    ],
  },
  coverUp: {
    card: 'Assassination',
    choice: ['coverUp'],
    rows: [
      [1, 10, 'SOC-3 PP-3', GONE],
      [11, 20, 'SOC-1', GONE],
    ],
  },
  trial: {
    card: 'Assassination',
    choice: ['apologise'],
    rows: [
      [1, 5, 'SOC-4 PP-6', GONE],
      [6, 20, 'SOC-2 PP+3', GONE],
    ],
  },
  suppression: {
    card: 'Drug Cartels',
    choice: ['suppress'],
    rows: [
      [1, 2, 'PP-6', {}],
      [3, 5, 'PP-3', {}],
      [6, 8, 'SOC-1', {}],
      [9, 11, 'SOC-2', {}],
      [12, 14, 'ECO-1', {}],
      [15, 17, 'ECO-2', {}],
      [18, 20, 'DEF-1', {}],
    ],
  },
  crackdown: {
    card: 'Drug Cartels',
    choice: ['crackDown'],
    rows: [
      [1, 15, 'SOC+1', { bonus: 3 }],
      [16, 20, 'SOC+2 PP+9', GONE],
    ],
  },
  tech: {
    card: 'Biomedical Technology',
    choice: ['research', { amount: 1 }],
    rows: [
      [1, 2, 'DEF+1', {}],
      [3, 4, 'DEF+2', {}],
      [5, 6, 'ECO+1', {}],
      [7, 8, 'ECO+2', {}],
      [9, 10, 'ECO+3', {}],
      [11, 12, 'PP+3', {}],
      [13, 14, 'SOC+1', {}],
      [15, 16, 'SOC+2', {}],
      [17, 18, 'ENV+1', {}],
      [19, 20, 'ENV+2', {}],
    ],
  },
}

it('has 21 tables: these and the six of quirks', () => {
  expect(Object.keys(TABLES)).toHaveLength(21)
  expect(Object.keys(PRINTED)).toHaveLength(15)
})

describe.each(Object.entries(PRINTED))('the %s table', (table, { card, choice, spares = 0, rows }) => {
  const edges = rows.flatMap(([low, high, ...outcome]) => [
    [low, ...outcome],
    [high, ...outcome],
  ])

  it.each(edges)('reads %i as "%s"', (face, change, left) => {
    const game = scenario({ flip: [card], usa: { hand: ['Leadership'] } }).begin()
    const sixes = Array(Math.floor(Math.abs(scores(change).prestige ?? 0) / 3)).fill(3)
    const more = spares > 0 ? [...sixes, ...Array(spares).fill(SPARE)] : []
    const [roll] = game
      .rolls(face, ...more)
      .choose(...choice)
      .logged('roll')
    expect(roll).toMatchObject({ table, face, modifiers: [] })
    expect(netChange([roll], 0)).toEqual(scores(change))
    expect(game.discarded(card)).toBe(left === GONE)
    if (left !== GONE) expect(game.open(card)).toMatchObject(left)
  })
})
