import { expect, it } from 'vitest'
import { fitWinChances } from '../../../scripts/fit/win-chances.ts'

/** Two seats, of which the first has the features and wins this share of the games. */
const position = (features, share) => ({
  features: [features, { lead: 0, first: 0 }],
  won: [share, 1 - share],
})

it('finds the log odds that each feature adds', () => {
  const positions = [position({ lead: 1, first: 0 }, 3 / 4), position({ lead: 1, first: 1 }, 6 / 7)]
  const { weights } = fitWinChances(positions, 1e-9)
  expect(weights).toEqual({ lead: expect.closeTo(Math.log(3)), first: expect.closeTo(Math.log(2)) })
})

it('gives no weight to features that tell nothing', () => {
  const { weights, logLoss } = fitWinChances([position({ lead: 1, first: 0 }, 1 / 2)])
  expect(weights).toEqual({ lead: expect.closeTo(0), first: expect.closeTo(0) })
  expect(logLoss).toBeCloseTo(Math.log(2))
})
