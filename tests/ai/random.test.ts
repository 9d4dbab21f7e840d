import { describe, expect, it } from 'vitest'
import { randomAction } from '../../src-main/ai/bots.ts'

describe('Random', () => {
  const candidates = [
    { type: 'pass' },
    { type: 'bid', amount: 1 },
    { type: 'bid', amount: 2 },
    { type: 'bid', amount: 3 },
    { type: 'sue', rival: 0 },
    { type: 'sue', rival: 1 },
  ]

  it.each([
    { kind: 0, form: 0, forms: 1, picked: { type: 'pass' } },
    { kind: 1, form: 0, forms: 3, picked: { type: 'bid', amount: 1 } },
    { kind: 1, form: 2, forms: 3, picked: { type: 'bid', amount: 3 } },
    { kind: 2, form: 1, forms: 2, picked: { type: 'sue', rival: 1 } },
  ])('draws kind $kind of three, and then form $form of its $forms', ({ kind, form, forms, picked }) => {
    const asked = []
    const chance = { below: (count) => (asked.push(count) === 1 ? kind : form) }
    expect(randomAction({ candidates: () => candidates }, null, chance)).toEqual(picked)
    expect(asked).toEqual([3, forms])
  })
})
