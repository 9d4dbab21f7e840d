import { describe, expect, it } from 'vitest'
import { REGIONS } from '../../../../src-main/games/globalization/content/regions.ts'
import { CHINA, scenario, times } from '../scenario.ts'

// China is 440, nine offices 290, and Raj to Riches 30. Ural Set Savings is 20, with a Scalar Portfolio of four
// and a monopoly of three for 400 more.
const rich = { companies: [...CHINA, 'Raj to Riches', 'Ural Set Savings'], offices: REGIONS }
// China and nine offices are 730, and Trade Secret 100. Tech Sapporo and Yukon Dig It are 100, and complete nothing.
const at930 = { companies: [...CHINA, 'Tech Sapporo', 'Yukon Dig It'], offices: REGIONS }
const holding = (cash) =>
  scenario({ players: [{ ...at930, hand: ['Trade Secret', '$50M', '$10M', ...cash] }] })

describe('knocking', () => {
  it('ruling 22: takes 1,000, counting matched cards but not the bonus', () => {
    expect(holding(['$5M', ...times(4, '$1M')]).refusal('knock')).toBe(
      'You need $1M more net worth to knock.',
    )
    const game = holding(['$10M'])
    expect([game.netWorth(), game.play('knock').netWorth()]).toEqual([1000, 1100])
  })

  it('ruling 22: takes no debt, at any point of Transactions', () => {
    const game = scenario({ players: [{ ...rich, debt: 1, hand: ['$1M'] }] })
    expect(game.refusal('knock')).toBe('Repay your $1M of debt before you knock.')
    expect(game.play('repay', { amount: 1 }).refusal('knock')).toBeNull()
  })

  it('ruling 22: is for one player, and stands if their worth falls', () => {
    const game = holding(['$10M']).play('knock').play('goPublic', { company: 'Tech Sapporo' })
    game.play('buildFactory', { company: 'Yukon Dig It', spend: ['Trade Secret'] })
    expect(game.netWorth()).toBeLessThan(1000)
    expect(game.endTurn().refusal('knock')).toBe('The final round has already begun.')
    expect(game.endTurn().result).toMatchObject({ winners: [0], playedOut: true })
  })
})

describe('the final round', () => {
  it('ruling 23: lets the knocker finish, and gives each rival one more turn', () => {
    const game = scenario({ players: [{}, rich, {}], turn: 1, round: 4 }).play('knock')
    expect([game.toAct, game.endTurn().toAct, game.endTurn().toAct, game.endTurn().toAct]).toEqual([
      1,
      2,
      0,
      null,
    ])
    expect([game.rules.round(game.state), game.refusal('knock')]).toEqual([5, 'The game is over.'])
  })

  it('ruling 23: lets the knocker bid and be sued', () => {
    const players = [{ offices: ['China'], hand: times(4, '$10M') }, { hand: ['Lawyer'] }]
    const game = scenario({ players, knocker: 0, turn: 1, companyDeck: ['Kung Pow Cotton'] })
    game.play('sue', { rival: 0 }).auction('Kung Pow Cotton').play('bid', { amount: 30 }).play('payBid')
    expect([game.companies(0), game.cash(0), game.cash(1)]).toEqual([['Kung Pow Cotton'], 0, 10])
  })

  it('ruling 24: has no loans from the moment of the knock, and no interest', () => {
    const game = scenario({ players: [rich, { debt: 5 }] }).play('knock')
    expect(game.refusal('buildFactory', { company: 'Raj to Riches' })).toContain(
      'the final round has no loans',
    )
    expect(game.refusal('buildFactory', { company: 'Raj to Riches', borrow: 10 })).toBe(
      'The final round has no loans.',
    )
    expect(game.endTurn().endTurn().debt(1)).toBe(5)
  })

  it('ruling 24: takes what a defaulter has, and lets them neither act, hold an auction nor bid', () => {
    const game = scenario({
      players: [{}, { companies: ['Loco Motors'], hand: ['$10M', 'Synergy'] }, {}],
      knocker: 0,
      deck: times(3, '$1M'),
      companyDeck: ['Babyloans', 'Agrivation', 'Ra Energy', 'Golden Gate Arrays'],
    }).endTurn()
    expect(game.last('defaulted')).toMatchObject({ seat: 1, owed: 15, paid: 13 })
    expect([game.hand(1), game.debt(1), game.toAct]).toEqual([['Synergy'], 0, 2])
    expect(game.auction('Golden Gate Arrays').stage).toBe('over')
  })

  it('ruling 26: is round 30 if nobody has knocked, with no bonus', () => {
    const game = scenario({
      players: [{}, { ...rich, hand: ['$50M', ...times(9, '$10M')] }],
      round: 29,
      first: 1,
    })
    game.endTurn()
    expect(game.last('roundBegan')).toMatchObject({ round: 30, atLimit: true })
    expect([game.credit(1), game.refusal('knock')]).toEqual([0, 'The final round has already begun.'])
    const worth = game.netWorth(1)
    expect(game.endTurn().endTurn().result).toMatchObject({ scores: [0, worth], playedOut: false })
    expect(game.rules.round(game.state)).toBe(30)
  })

  it('ruling 26: is not drawn out by the limit after a knock in round 29', () => {
    const game = scenario({ players: [{}, rich], round: 29, turn: 1 })
      .play('knock')
      .endTurn()
    expect(game.last('roundBegan')).toMatchObject({ round: 30, atLimit: false })
    expect(game.endTurn().result.playedOut).toBe(true)
  })
})

describe('ruling 25: the winner', () => {
  const office = { offices: ['China'] }
  const cash = (tens, more = {}) => ({ hand: times(tens, '$10M'), ...more })

  it.each([
    ['has the highest net worth', [cash(1), cash(3), cash(2)], null, [2, 0, 1]],
    ['may beat the knocker', [cash(0), cash(11)], 0, [1, 0]],
    ['has no debt', [cash(1), cash(9, { debt: 1 })], null, [0, 1]],
    ['has not defaulted', [cash(9, { defaulted: true }), cash(1)], null, [1, 0]],
    ['is the knocker in a tie', [cash(10), cash(0)], 1, [1, 0]],
    ['then has the most cash', [office, cash(1)], null, [1, 0]],
    ['then shares the win', [cash(1), cash(0), cash(1)], null, [0, 2, 0]],
    [
      'is the richest if nobody qualifies',
      [cash(1, { debt: 1 }), cash(2, { defaulted: true })],
      null,
      [1, 0],
    ],
    ['is then decided by net worth alone', [cash(2, { debt: 110 }), cash(3, { debt: 20 })], 0, [0, 0]],
  ])('%s', (_, players, knocker, places) => {
    const game = scenario({ players, knocker })
    expect(game.result).toBeNull()
    game.state.stage = { name: 'over' }
    const winners = [...places.keys()].filter((seat) => places[seat] === 0)
    expect(game.result).toMatchObject({ places, winners })
  })
})
