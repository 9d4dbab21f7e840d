import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { CRISES } from '../../../../../src-main/games/global-resolution/content/crises.ts'
import { DEVELOPMENTS } from '../../../../../src-main/games/global-resolution/content/developments.ts'
import { info } from '../../../../../src-main/games/global-resolution/info.ts'
import { icons } from '../../../../../src-renderer/games/global-resolution/icons.ts'
import { onScreen, presenter } from '../positions.ts'

const entries = presenter.reference().flatMap((chapter) => chapter.entries)
const ids = entries.map(({ id }) => id)
const titles = (prefix) =>
  entries
    .filter(({ id }) => id.startsWith(prefix))
    .map(({ title }) => title)
    .sort()

it('gives each entry an id of its own', () => {
  expect(new Set(ids).size).toBe(ids.length)
})

it('has an entry for every card, crisis type and phase', () => {
  const printed = (deck) => deck.flatMap(({ name, rule }) => (rule === undefined ? [name] : [])).sort()
  expect(titles('crisis-')).toEqual(printed(CRISES))
  expect(titles('development-')).toEqual(printed(DEVELOPMENTS))
  expect([titles('type-').length, titles('phase-').length]).toEqual([11, 8])
})

it('prints all 21 dice tables, with no cell empty', () => {
  const own = entries.filter(({ id }) => /^(table|nation)-/.test(id)).flatMap(({ tables }) => tables)
  expect(own.filter(({ columns }) => /^D\d+$/.test(columns[0]))).toHaveLength(21)
  for (const { columns, rows } of entries.flatMap(({ tables = [] }) => tables)) {
    expect(rows.filter((row) => row.filter(Boolean).length !== columns.length)).toEqual([])
  }
})

it('prints the War table as the rulebook has it', () => {
  expect(entries.find(({ id }) => id === 'table-war').tables[0].rows).toEqual([
    ['1–5', 'Military disaster', '−2 SOC, −2 DEF, then fight or appease'],
    ['6–15', 'Situation worsens', '−1 SOC, −1 DEF'],
    ['16–20', 'Military success', '+2D6 PP, then diplomacy at +5'],
  ])
})

it('includes all 26 rulings', () => {
  const numbers = new Set(entries.flatMap(({ rulings = [] }) => rulings.map((text) => parseInt(text))))
  expect(numbers).toEqual(new Set(Array.from({ length: 26 }, (_, index) => index + 1)))
})

it('has the entries and icons that the board’s components name', () => {
  const folder = new URL('../../../../../src-renderer/games/global-resolution/', import.meta.url)
  const source = readdirSync(folder, { recursive: true })
    .filter((file) => /\.(vue|ts)$/.test(file))
    .map((file) => readFileSync(new URL(file, folder), 'utf8'))
    .join('')
  const named = (pattern) => [...source.matchAll(pattern)].map(([, name]) => name)
  expect(named(/ entry="([^"]+)"/g)).toContain('looking')
  expect(ids).toEqual(expect.arrayContaining(named(/ entry="([^"]+)"/g)))
  expect(Object.keys(icons)).toEqual(expect.arrayContaining(named(/<GameIcon name="([^"]+)"/g)))
})

describe.each([
  ['free-conversion', 9, 'phase-growth'],
  ['minuses-are-losses', 11, 'phase-policy'],
  ['three-points-a-turn', 21, 'type-disaster'],
])('the reading %s', (id, number, quotedIn) => {
  const { name, text, kind } = info.rules.find((rule) => rule.id === id)
  const ruling = (rules) =>
    onScreen({ rules })
      .entry(quotedIn)
      .rulings.find((one) => one.startsWith(`${number}. `))

  it('has an entry under Other readings', () => {
    const chapter = presenter.reference().find(({ title }) => title === 'Other readings')
    expect(kind).toBe('reading')
    expect(chapter.entries.find((entry) => entry.id === id).paragraphs[0]).toContain(`ruling ${number}.`)
  })

  it(`is named by ruling ${number}, which gives way to it when it is on`, () => {
    expect(ruling([])).toContain(`“${name}”, under Other readings`)
    expect(ruling([id])).toContain(`${number}. This game follows the reading “${name}”. ${text}`)
  })
})
