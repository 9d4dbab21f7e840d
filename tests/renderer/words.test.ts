import { describe, expect, it } from 'vitest'
import { search } from '../../src-renderer/screens/rules/search.ts'
import { verdict } from '../../src-renderer/table/verdict.ts'
import { initialsOf } from '../../src-renderer/ui/initials.ts'

describe('initials', () => {
  it.each([
    [['Sam', 'white', 'Green'], 'SWG'],
    [['Sam', 'Sara', 'Alex'], 'SRA'],
    [['Una', 'United States'], 'US'],
    [['A', 'A', 'A'], 'A12'],
    [['e\u0301mile', '🇫🇷 Zoé'], 'E\u0301Z'],
    [['<b>Émile', '???'], 'B1'],
  ])('of %j are %s', (names, letters) => {
    expect(initialsOf(names.map((name) => ({ name }))).join('')).toBe(letters)
  })
})

describe('the verdict', () => {
  const seats = [{ name: 'Ada' }, { name: 'Ben' }, { name: 'Cy' }]
  it.each([
    [[1], 'You win'],
    [[2], 'Cy wins'],
    [[0, 1], 'You and Ada share the win'],
    [[0, 2], 'Ada and Cy share the win'],
    [[], 'Nobody wins'],
  ])('for winners %j is "%s"', (winners, words) => {
    expect(verdict({ result: { winners }, seats, viewer: 1 })).toBe(words)
  })
})

describe('searching the rules', () => {
  const entries = [
    { id: 'aid', title: 'Aid', paragraphs: ['Not during a war.'] },
    { id: 'oil', title: 'Oil War', paragraphs: [], rulings: ['A coup d’état counts.'] },
    {
      id: 'war',
      title: 'War',
      paragraphs: [],
      tables: [{ columns: ['Roll'], rows: [['Military disaster']] }],
    },
  ]
  it.each([
    [' WAR ', ['war', 'oil', 'aid']],
    ['disaster military', ['war']],
    ['etat', ['oil']],
    ['(', []],
  ])('for "%s" finds %j', (query, ids) => {
    expect(search([{ title: 'Crises', entries }], query).map(({ id }) => id)).toEqual(ids)
  })
})
