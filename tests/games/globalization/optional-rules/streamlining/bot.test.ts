import { describe, expect, it } from 'vitest'
import { company, scenario } from '../../scenario.ts'
import { LEVELS, transact } from '../../bot/players.ts'

/** Its IPO is behind it, so that any stack will stand. */
function owning(companies, table = {}) {
  const players = [{ companies, hand: ['$50M', '$10M', '$10M', '$10M'] }]
  const game = scenario({ rules: ['streamlining'], players, publicBy: { 'Tech Sapporo': 0 }, ...table })
  game.state.turn.wentPublic = company('Tech Sapporo')
  return game
}

describe.each(LEVELS)('under Streamlining, %s', (level) => {
  const stacks = (game) => transact(level, game).all('streamlined').length

  it('stacks two dear banks', () => {
    expect(stacks(owning(['Babyloans', 'Hammond Swiss Bank']))).toBe(1)
  })

  it('does not on its last turn, with no expenses left to pay', () => {
    expect(stacks(owning(['Babyloans', 'Hammond Swiss Bank'], { knocker: 1 }))).toBe(0)
  })

  it('does not pay $15M to save $5M a turn', () => {
    expect(stacks(owning(['The Grain in Spain', 'Shanghai Quality Goods', 'Kenya Build It']))).toBe(0)
  })
})
