import { describe, expect, it } from 'vitest'
import { scenario, times } from '../../scenario.ts'
import { knocked } from '../knocked.ts'

const BANKING = 'extended-banking-hours'
const AGAIN = 'knocker-plays-again'

describe('Knocker Plays Again', () => {
  const deck = times(6, '$10M')
  const turns = (game) => game.all('turnBegan').map(({ seat }) => seat)

  it('gives the knocker a whole last turn after the rivals, with no second knock', () => {
    const game = knocked([AGAIN], { deck }).endTurn().endTurn().endTurn()
    expect([game.result, game.last('drew').count, game.last('paidExpenses').payment.price]).toEqual([
      null,
      15,
      140,
    ])
    expect(game.refusal('knock')).toContain('already begun')
    expect(game.endTurn().stage).toBe('over')
    expect(turns(game)).toEqual([1, 2, 0])
  })

  it('adds no turn at the round limit', () => {
    const game = scenario({ rules: [AGAIN], round: 30 })
      .endTurn()
      .endTurn()
    expect([game.stage, turns(game)]).toEqual(['over', [1]])
  })

  it('keeps the knocker’s credit open until that turn, with Extended Banking Hours', () => {
    const game = knocked([AGAIN, BANKING], { deck }).endTurn().endTurn()
    expect([0, 1, 2].map(game.credit)).toEqual([310, 0, 40])
    game.endTurn().play('payExpenses')
    expect([0, 1, 2].map(game.credit)).toEqual([310, 0, 0])
    expect(game.play('endTransactions').credit()).toBe(0)
  })
})
