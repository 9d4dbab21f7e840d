import { expect, it } from 'vitest'
import standard from '../../../../../resources/companies.json' with { type: 'json' }
import { packs } from '../../../../../src-main/games/globalization/content/pack/index.ts'

/** Four needed columns, and these others. A cell is the same in each row, unless a function gives it. */
function read(others) {
  const rows = standard.map(({ name, region, industry, rank }, place) => [
    ...[name, region, industry, rank],
    ...Object.values(others).map((cell) => (cell instanceof Function ? cell(place) : cell)),
  ])
  const header = ['name', 'region', 'industry', 'rank', ...Object.keys(others)]
  return packs.read([header, ...rows].join('\n'))
}

it.each([
  ...['revenues', 'Revnue', 'Revenue cards', 'revenue_per_turn', 'Income', 'Rev.'].map((heading) => [
    heading,
    'revenue',
    9,
  ]),
  ...['Expence', 'Expenses $M', 'Expense in $M per turn', 'Upkeep'].map((heading) => [
    heading,
    'expense',
    77,
  ]),
  ...['IPOs', 'IOP', 'IPO draw'].map((heading) => [heading, 'ipo', 21]),
  ...['Cities', 'Ctiy', 'Home town', 'HQ', 'HQ city', 'City name'].map((heading) => [
    heading,
    'city',
    'Oslo',
  ]),
])('reads a column headed "%s" as %s', (heading, column, cell) => {
  expect(read({ [heading]: cell }).pack[0][column]).toBe(cell)
})

it('reads misspelt coordinates', () => {
  expect(read({ Lattitude: 5, Longtitude: -6 }).pack[0]).toMatchObject({ latitude: 5, longitude: -6 })
})

it.each([
  ['holds notes', { revenues: 'check this' }],
  ['could be the price', { Cost: 40 }],
  ['is about something else', { 'City population': 900, Notes: 3, Value: 20 }],
  ['is half of a place', { Lattitude: 5 }],
])('leaves as an extra a column that %s', (_, others) => {
  expect(read(others)).toEqual(read({}))
})

it('prefers the proper heading to a near miss', () => {
  expect(read({ revenues: 9, revenue: 7 }).pack[0].revenue).toBe(7)
})

it('names a wrong cell under a near miss', () => {
  expect(read({ revenues: (place) => (place === 1 ? 99 : 9) }).faults).toEqual([
    { row: 3, column: 'revenue', text: 'Found "99"; expected a whole number from 0 to 30.' },
  ])
})
