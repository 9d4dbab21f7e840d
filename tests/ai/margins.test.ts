import { describe, expect, it } from 'vitest'
import { Margins } from '../../src-main/ai/margins.ts'

const near = (mean, reach) => ({
  mean,
  low: expect.closeTo(mean - reach, 2),
  high: expect.closeTo(mean + reach, 2),
})

describe('a margin', () => {
  it('is over the mean of the rivals, and has no interval after one deal', () => {
    const margins = new Margins(3, 1)
    margins.add('only', [100, 70, 40])
    expect([0, 1, 2].map((bot) => margins.of(bot).mean)).toEqual([45, 0, -45])
    expect(margins.of(0)).toMatchObject({ low: null, high: null })
  })

  it('averages the games of each deal, in whatever order they come', () => {
    const margins = new Margins(2, 2)
    margins.add('a', [300, 100])
    margins.add('b', [100, 150])
    margins.add('a', [120, 300])
    margins.add('b', [210, 100])
    // The deals give 10 and 30, so the standard error is 10.
    expect(margins.of(0)).toEqual(near(20, 127.06))
  })

  it("reaches as far as Student's table says", () => {
    const margins = new Margins(2, 1)
    for (let deal = 0; deal < 10; deal++) margins.add(String(deal), [deal % 2 ? 8 : 2, 0])
    expect(margins.of(0)).toEqual(near(5, 2.262))
  })
})
