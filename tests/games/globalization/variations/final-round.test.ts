import { describe, expect, it } from 'vitest'
import { CHINA, scenario, times } from '../scenario.ts'

const INDIA = ['Simply Assam Harvests', 'Raj to Riches', 'New Delhi Slicers', 'Chennai Help You']
const BANKING = 'extended-banking-hours'
const AGAIN = 'knocker-plays-again'

/** Seat 0 has just knocked. All have an office in Europe, and each rival has 40 in hard assets or more. */
function knocked(rules, table = {}) {
  const knocker = {
    companies: [...CHINA, ...INDIA],
    offices: ['China', 'India', 'Europe'],
    hand: times(20, '$10M'),
  }
  const rivals = ['Loco Motors', 'Energisimo'].map((name) => ({ companies: [name], offices: ['Europe'] }))
  return scenario({ rules, players: [knocker, ...rivals], ...table }).play('knock')
}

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
