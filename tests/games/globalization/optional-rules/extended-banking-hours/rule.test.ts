import { describe, expect, it } from 'vitest'
import { scenario, times } from '../../scenario.ts'
import { knocked } from '../knocked.ts'
const BANKING = 'extended-banking-hours'

describe('Extended Banking Hours', () => {
  it('lends and charges interest in the final round', () => {
    const game = knocked([BANKING]).rolls(5).play('buildOffice', { region: 'Africa', borrow: 20 }).endTurn()
    expect(game.debt()).toBe(30)
    expect(knocked([]).refusal('buildOffice', { region: 'Africa', borrow: 20 })).toContain('no loans')
  })

  it('gives no credit to a player with no Transactions left', () => {
    const game = knocked([BANKING], { companyDeck: ['English Channel 2'] })
    const credits = () => [0, 1, 2].map(game.credit)
    expect(credits()).toEqual([310, 40, 40])
    game.auction('English Channel 2')
    expect(credits()).toEqual([0, 40, 40])
    game.play('bid', { amount: 20 }).play('pass').play('pass')
    expect(game.refusal('payBid', { borrow: 5 })).toBe(
      'You have no Transactions left in which to repay a loan.',
    )
    game.play('payBid')
    expect([game.stage, ...credits()]).toEqual(['expenses', 0, 40, 40])
  })

  it('lends for a bid to a rival whose turn is still to come', () => {
    const game = knocked([BANKING], { companyDeck: ['English Channel 2'] }).auction('English Channel 2')
    game.play('pass').play('pass').play('bid', { amount: 40 })
    expect(game.debt(2)).toBe(40)
  })

  it('turns unmet expenses into debt, not a default', () => {
    const game = knocked([BANKING], { deck: times(3, '$1M') })
      .endTurn()
      .play('payExpenses')
    expect([game.stage, game.debt(1), game.state.players[1].defaulted]).toEqual(['transactions', 12, false])
  })

  it('disqualifies a knocker who ends in debt', () => {
    const game = knocked([BANKING], { deck: times(6, '$10M') }).play('buildOffice', {
      region: 'Russia',
      borrow: 1,
    })
    const { winners, scores } = game.endTurn().endTurn().endTurn().result
    expect(scores[0]).toBeGreaterThan(1000)
    expect(winners).not.toContain(0)
  })

  it('holds in a final round that the round limit brings', () => {
    const players = [{ companies: ['Loco Motors'] }, { companies: ['Energisimo'] }]
    const game = scenario({ rules: [BANKING], round: 30, turn: 1, players })
    expect([game.credit(0), game.credit(1)]).toEqual([0, 40])
  })
})
