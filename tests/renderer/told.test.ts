import { expect, it } from 'vitest'
import { runTogether } from '../../src-renderer/table/sheet/told.ts'

it('says a repeated opening once, and keeps every other line whole', () => {
  const lines = [
    ['You invest', ': ', '−2 ECO.'],
    ['You roll', ': ', '+2 ENV.'],
    ['You roll', ': ', '+3 SOC.'],
    ['It ends.'],
    ['Nothing is left.'],
  ]
  expect(runTogether(lines).map((line) => line.join(''))).toEqual([
    'You invest: −2 ECO.',
    'You roll: +2 ENV.',
    '+3 SOC.',
    'It ends.',
    'Nothing is left.',
  ])
})
