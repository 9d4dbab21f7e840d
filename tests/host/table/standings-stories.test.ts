import { expect, it } from 'vitest'
import { standingsStories } from '../../../src-main/host/table/standings-stories.ts'

it('makes more of a move into second place than of a larger one into fifth', () => {
  const desk = { audience: { viewer: 0, names: [...'ABCDEF'] }, score: { prefix: '', suffix: ' PP' } }
  const span = { number: 2, before: [90, 70, 65, 50, 30, 25], after: [90, 70, 75, 50, 30, 40] }
  const ranked = standingsStories(span, desk).sort((first, second) => second.weight - first.weight)
  expect(ranked.map(({ seat }) => seat)).toEqual([2, 5])
})
