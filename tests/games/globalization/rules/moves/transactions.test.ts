import { describe, expect, it } from 'vitest'
import { namesIn, ruleset, scenario, times } from '../../scenario.ts'

const jake = (player = {}, table = {}) =>
  scenario({ players: [{ companies: ['Loco Motors'], hand: ['$50M'], ...player }], ...table })

describe('offices', () => {
  it.each([
    ['Latin America', 10],
    ['Europe', 10],
    ...['Africa', 'Middle East', 'India', 'Russia', 'China', 'Pacific Rim'].map((region) => [region, 20]),
  ])('cost a player from North America, in %s, %i', (region, price) => {
    expect(jake().play('buildOffice', { region }).cash()).toBe(50 - price)
  })

  it('do not move the initial market', () => {
    expect(
      jake().play('buildOffice', { region: 'China' }).play('buildOffice', { region: 'Russia' }).cash(),
    ).toBe(10)
  })

  it('are one to a region', () => {
    expect(jake().refusal('buildOffice', { region: 'North America' })).toBe(
      'You already have an office in North America.',
    )
  })
})

describe('factories', () => {
  it('cost $10M, and are one to a company', () => {
    const game = jake().play('buildFactory', { company: 'Loco Motors' })
    expect(game.cash()).toBe(40)
    expect(game.refusal('buildFactory', { company: 'Loco Motors' })).toBe(
      'Loco Motors already has a factory.',
    )
  })

  it('ruling 15: go only on a company that the player owns', () => {
    const game = jake({}, { publicBy: { Agrivation: 0 } })
    expect(game.refusal('buildFactory', { company: 'Agrivation' })).toBe('Agrivation is a public company.')
    expect(game.refusal('buildFactory', { company: 'Babyloans' })).toBe('You do not own Babyloans.')
  })

  it('ruling 5: do not run out at the box’s 20', () => {
    const companies = ruleset.companies.slice(0, 21).map(({ name }) => name)
    const game = jake({ companies })
    for (const company of companies) game.play('buildFactory', { company })
    expect(game.state.factories).toHaveLength(21)
  })
})

describe('going public', () => {
  it('is allowed once a turn', () => {
    const game = jake({ companies: ['Loco Motors', 'Ra Energy'] }).play('goPublic', {
      company: 'Loco Motors',
    })
    expect(game.refusal('goPublic', { company: 'Ra Energy' })).toContain('already taken a company public')
    expect(
      game.endTurn().endTurn().play('payExpenses').refusal('goPublic', { company: 'Ra Energy' }),
    ).toBeNull()
  })

  it('needs a company of one’s own', () => {
    expect(jake().refusal('goPublic', { company: 'Babyloans' })).toBe('You do not own Babyloans.')
  })

  it('ruling 14: draws in full under a Disaster', () => {
    const game = jake({ hand: [] }, { disasters: ['North America'] }).play('goPublic', {
      company: 'Loco Motors',
    })
    expect(game.hand()).toHaveLength(6)
  })

  it('ruling 15: may take the last company, one just bought or one just reclaimed', () => {
    const table = { companyDeck: ['Yukon Dig It'], publicBy: { Agrivation: 0 } }
    const holding = () => jake({ hand: ['$50M', 'Broker'] }, table)
    const bought = holding().play('privateAuction', { card: 'Broker' }).play('buy')
    const reclaimed = holding().play('broker', { company: 'Agrivation' })
    expect(holding().play('goPublic', { company: 'Loco Motors' }).companies()).toEqual([])
    expect(bought.refusal('goPublic', { company: 'Yukon Dig It' })).toBeNull()
    expect(reclaimed.refusal('goPublic', { company: 'Agrivation' })).toBeNull()
  })
})

describe('paying off debt', () => {
  it('ruling 5: takes any amount', () => {
    const game = jake({ debt: 30 }).play('repay', { amount: 13 })
    expect([game.debt(), game.cash()]).toEqual([17, 37])
  })

  it.each([
    [0, 5, 'You have no debt.'],
    [30, 0, 'Repay at least $1M.'],
    [30, 31, 'You owe only $30M.'],
  ])('refuses a player who owes %i and repays %i', (debt, amount, reason) => {
    expect(jake({ debt }).refusal('repay', { amount })).toBe(reason)
  })

  it('ruling 6: cannot be borrowed for', () => {
    expect(jake({ debt: 20, hand: ['$5M'] }).refusal('repay', { amount: 6 })).toBe(
      'That takes $6M in cash, and you have $5M.',
    )
  })
})

describe('Perceived Value cards as money', () => {
  it.each(['Patent', 'Ad Campaign', 'Trade Secret', 'Synergy', 'Price Gouging'])(
    '%s clears $25M of debt',
    (name) => {
      const game = jake({ debt: 40, hand: [name] }).play('repay', { amount: 0, spend: [name] })
      expect([game.debt(), game.hand(), namesIn(game.state.discard)]).toEqual([15, [], [name]])
    },
  )

  it('buy Nuclear Thais for $20M with no change, as in the rulebook', () => {
    const game = jake({ offices: ['Pacific Rim'], hand: ['Synergy'] }, { companyDeck: ['Nuclear Thais'] })
    game.auction('Nuclear Thais').play('bid', { amount: 20 })
    game.play('payBid', { spend: ['Synergy'] })
    expect([game.companies(), game.hand(), game.debt()]).toEqual([['Loco Motors', 'Nuclear Thais'], [], 0])
  })

  it.each([
    ['buildOffice', { region: 'China' }],
    ['buildFactory', { company: 'Loco Motors' }],
    ['repay', { amount: 5 }],
  ])('ruling 9: pay for %s with no change', (type, fields) => {
    const game = jake({ debt: 5, hand: ['Patent', '$1M'] }).play(type, { ...fields, spend: ['Patent'] })
    expect([game.hand(), game.debt()]).toEqual([['$1M'], type === 'repay' ? 0 : 5])
  })

  it('ruling 9: combine with each other and with cash', () => {
    const game = jake({ debt: 70, hand: ['Patent', 'Patent', '$10M'] })
    game.play('repay', { amount: 60, spend: times(2, 'Patent') })
    expect([game.hand(), game.debt()]).toEqual([[], 10])
  })

  it('ruling 9: are never spent without being chosen', () => {
    const game = jake({ hand: ['Synergy'] }).play('buildOffice', { region: 'Europe' })
    expect([game.hand(), game.debt()]).toEqual([['Synergy'], 10])
  })

  it.each([
    [['Ad Campaign'], 'You do not hold that Ad Campaign card.'],
    [['Lawyer'], 'Lawyer is not a Perceived Value card.'],
    [['Synergy', 'Synergy'], 'That Synergy card can be spent only once.'],
    [['Synergy', 'Patent'], 'Fewer Perceived Value cards would cover $20M.'],
  ])('are refused as %j', (spend, reason) => {
    const game = jake({ hand: ['Synergy', 'Patent', 'Lawyer'] })
    expect(game.refusal('buildOffice', { region: 'China', spend })).toBe(reason)
  })
})
