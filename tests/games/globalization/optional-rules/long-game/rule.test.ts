import { describe, expect, it } from 'vitest'
import { scenario, times } from '../../scenario.ts'

describe('Long Game', () => {
  it('takes 2,000 to knock', () => {
    const game = scenario({ rules: ['long-game'], players: [{ hand: times(30, '$10M') }] })
    expect(game.refusal('knock')).toBe('You need $1,700M more net worth to knock.')
  })

  it('ends with round 60', () => {
    const after = (round) =>
      scenario({ rules: ['long-game'], round })
        .endTurn()
        .endTurn().stage
    expect([30, 59, 60].map(after)).toEqual(['transactions', 'transactions', 'over'])
  })
})
