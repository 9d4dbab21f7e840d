import { expect, it } from 'vitest'
import { fitWeights } from '../../../scripts/fit/global-resolution-weights.ts'
import { flattened } from '../../../scripts/fit/named.ts'
import corrections from '../../../src-main/games/global-resolution/bot/corrections.json' with { type: 'json' }
import fit from '../../../src-main/games/global-resolution/bot/fitted.json' with { type: 'json' }

it('goes on from the shipped weights, and moves every one of them a little', () => {
  const [start, tuned] = [flattened({ fit, corrections }), flattened(fitWeights({ fit, corrections }, 1))]
  const moves = Object.keys(start).map((path) => Math.abs(tuned[path] - start[path]))
  expect(Math.min(...moves)).toBeGreaterThan(0)
  expect(Math.max(...moves)).toBeLessThan(0.1)
})
