import { expect, it } from 'vitest'
import { doneTo, worthShowing } from '../../src-renderer/table/log/news.ts'

const line = (id, actor, touches = [], weight = 'notable') => ({ id, actor, touches, weight, sentence: [] })
const ids = (entries) => entries.map(({ id }) => id)

it('counts only what someone else did to the viewer', () => {
  const lines = [line(1, 1, [0]), line(2, 1, [2]), line(3, 0, [0, 1])]
  expect(ids(lines.filter((entry) => doneTo(0, entry)))).toEqual([1])
})

it('plays notable lines only', () => {
  expect(ids(worthShowing([line(1, 0, [], 'routine'), line(2, 1), line(3, 0, [], 'heading')], 0))).toEqual([
    2,
  ])
})

it("keeps the viewer's own news when too much happens at once", () => {
  const lines = [line(1, 0), line(2, 1), line(3, 2, [0]), line(4, 2), line(5, 3), line(6, 3)]
  expect(ids(worthShowing(lines, 0))).toEqual([1, 3, 5, 6])
})
