import { describe, expect, it } from 'vitest'
import { scenario, scores } from '../../scenario.ts'

const grown = (usa = {}) => scenario({ phase: 'growth', usa }).choose('grow', { trait: 'social' })

describe('ruling 9', () => {
  it('gives the free level first', () => {
    expect(scenario({ phase: 'growth' }).choices).toEqual(['grow'])
    expect(grown().lastChange()).toEqual(scores('SOC+1'))
  })

  it('allows one conversion of two points into one', () => {
    const game = grown().choose('convert', { from: 'defence', to: 'environment' })
    expect(game.lastChange()).toEqual(scores('DEF-2 ENV+1'))
    expect(game.question).toBe('eu: grow')
  })

  it('allows none', () => {
    expect(grown().choose('pass').lastChange()).toEqual({})
  })

  it('needs two points, the free level included, and another trait', () => {
    const game = grown({ defence: 1, social: 1 })
    expect(game.refusal('convert', { from: 'defence', to: 'social' })).toBe(
      'That costs 2 DEF, and you have 1.',
    )
    expect(game.refusal('convert', { from: 'social', to: 'defence' })).toBeNull()
    expect(game.refusal('convert', { from: 'social', to: 'social' })).toMatch(/different/)
  })

  it('does not ask a player who has nothing to convert', () => {
    expect(grown({ economy: 1, defence: 1, social: 0, environment: 1 }).question).toBe('eu: grow')
  })
})
