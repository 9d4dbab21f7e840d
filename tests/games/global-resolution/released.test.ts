import { createHash } from 'node:crypto'
import { expect, it } from 'vitest'
import { CRISES } from '../../../src-main/games/global-resolution/content/crises.ts'
import { DEVELOPMENTS } from '../../../src-main/games/global-resolution/content/developments.ts'
import { playThrough } from './playthrough.ts'

// Each digest was taken from the first release. Programs and saves rely on these, so none may change.
const digest = (data) => createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 16)

it.each([
  [2, [], '09d6f0e22f23ded2'],
  [3, ['balanced-start'], 'e6a03ed1e01efab2'],
  [4, ['short-game'], '7340a0f87f7c20f4'],
  [5, ['long-game'], 'b76b5f91e754bb8d'],
  [6, [], '97983a3c05e215dc'],
])('plays a seeded game of %i Random bots under %j as released', (players, rules, expected) => {
  const { events } = playThrough('pinned', Array(players).fill('random'), undefined, rules)
  expect(digest(events)).toBe(expected)
})

it.each([
  ['Crises', CRISES, 102, '443a68da4d239c0b'],
  ['Developments', DEVELOPMENTS, 61, '39f013bf56fdf3e9'],
])(
  'keeps the printed %s in their places, and any later one out of the printed game',
  (_, deck, printed, expected) => {
    expect(digest(deck.slice(0, printed).map(({ name }) => name))).toBe(expected)
    expect(deck.filter(({ rule }) => rule === undefined)).toEqual(deck.slice(0, printed))
  },
)
