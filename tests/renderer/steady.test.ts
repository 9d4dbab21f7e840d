import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { reusing } from '../../src-renderer/ui/steady.ts'

describe('reusing what has not changed', () => {
  it('keeps the parts that are equal, and only those', () => {
    const before = { seats: [{ name: 'Ada' }, { name: 'Bo' }], hand: [1, 2] }
    const merged = reusing(before, { seats: [{ name: 'Ada' }, { name: 'Cy' }], hand: [1, 2] })
    expect(merged.hand).toBe(before.hand)
    expect(merged.seats[0]).toBe(before.seats[0])
    expect(merged.seats).not.toBe(before.seats)
    expect(before.seats[1].name).toBe('Bo')
  })

  it('always gives the new data, whatever the old was', async () => {
    const { data } = fc.letrec((tie) => ({
      data: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(0, 1, null, undefined),
        fc.array(tie('data'), { maxLength: 2 }),
        fc.dictionary(fc.constantFrom('a', '0'), tie('data'), { noNullPrototype: true }),
      ),
    }))
    await fc.assert(
      fc.property(data, data, (before, next) => {
        expect(reusing(before, next)).toStrictEqual(next)
        expect(reusing(before, structuredClone(before))).toBe(before)
      }),
      { seed: 1, numRuns: 2000 },
    )
  })
})
