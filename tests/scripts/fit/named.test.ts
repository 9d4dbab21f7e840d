import { expect, it } from 'vitest'
import { flattened, unflattened } from '../../../scripts/fit/named.ts'

const tree = { plain: 1, nested: { list: [2, 3] } }

it('names each number of a tree by its path', () => {
  expect(flattened(tree)).toEqual({ plain: 1, 'nested/list/0': 2, 'nested/list/1': 3 })
})

it('puts numbers back into a copy of the tree', () => {
  expect(unflattened(tree, { 'nested/list/1': 7 })).toEqual({ plain: 1, nested: { list: [2, 7] } })
  expect(tree.nested.list).toEqual([2, 3])
})
