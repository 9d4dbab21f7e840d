import { expect, it } from 'vitest'
import { tune } from '../../../scripts/fit/tune.ts'
import { SeededChance } from '../../../src-main/engine/chance.ts'

const merit = ({ high, low }) => -((high - 3) ** 2) - (low + 2) ** 2
const tuning = {
  start: { high: 0, low: 0, fixed: 7 },
  nudges: { high: 0.5, low: 0.5 },
  steps: 2000,
  rate: 0.1,
  seed: 'hill',
  lead: (one, other, seed) => Math.sign(merit(one) - merit(other) + SeededChance.from(seed).die(6) - 3.5),
}

it('climbs a noisy hill the same way every time, and leaves alone what has no nudge', () => {
  const tuned = tune(tuning)
  expect(tuned).toEqual({ high: expect.closeTo(3, 0), low: expect.closeTo(-2, 0), fixed: 7 })
  expect(tune(tuning)).toEqual(tuned)
})

it('keeps a positive weight from going below zero', () => {
  expect(tune({ ...tuning, positive: ['low'] }).low).toBeGreaterThanOrEqual(0)
})
