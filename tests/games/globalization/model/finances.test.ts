import { describe, expect, it } from 'vitest'
import { scenario, times } from '../scenario.ts'

const THREE = ['Loco Motors', 'Ra Energy', "G'Day Media"]
const FIVE = [...THREE, 'Finnish Products', 'Kung Pow Cotton']
const FACTORIES = ['Loco Motors', 'Ra Energy', 'Kung Pow Cotton']

const drawn = (companies, table = {}) =>
  scenario({ players: [{ companies }], ...table })
    .beginTurn()
    .last('drew').count

describe('drawing Asset cards', () => {
  it.each([
    [3, ['Loco Motors'], []],
    [8, THREE, []],
    [15, FIVE, []],
    [18, FIVE, FACTORIES],
  ])('draws %i in the rulebook’s example', (cards, companies, factories) => {
    expect(drawn(companies, { factories })).toBe(cards)
  })

  it('draws and pays nothing for a public company or its factory', () => {
    const game = scenario({
      players: [{ companies: ['Loco Motors', 'Ra Energy'] }],
      factories: ['Loco Motors'],
    })
    game.play('goPublic', { company: 'Loco Motors' }).beginTurn().play('payExpenses')
    expect(game.last('drew').count).toBe(4)
    expect(game.last('paidExpenses').payment.price).toBe(20)
  })

  it.each([
    ['rounds up', ['Loco Motors'], [], ['North America'], 2],
    ['comes after the cap and the factories', FIVE, FACTORIES, ['China'], 9],
    ['happens once for many Disasters', THREE, [], ['North America', 'Middle East', 'Pacific Rim'], 4],
    ['needs an office in the region', THREE, [], ['Africa'], 8],
  ])('ruling 14: halving %s', (_, companies, factories, disasters, cards) => {
    expect(drawn(companies, { factories, disasters })).toBe(cards)
  })
})

describe('paying expenses', () => {
  it.each([
    [15, ['Loco Motors']],
    [40, THREE],
  ])('takes %i in the rulebook’s example', (owed, companies) => {
    const game = scenario({ players: [{ companies, hand: ['$50M'] }], deck: times(8, '$1M') }).beginTurn()
    const before = game.cash()
    expect(before - game.play('payExpenses').cash()).toBe(owed)
  })

  const owing15 = (player) =>
    scenario({ players: [{ companies: ['Loco Motors'], ...player }], deck: times(3, '$1M') }).beginTurn()

  it('comes before any transaction', () => {
    expect(owing15({}).refusal('buildOffice', { region: 'Europe' })).toBe('Pay your expenses first.')
  })

  it('borrows what cash cannot cover', () => {
    const game = owing15({}).play('payExpenses')
    expect([game.cash(), game.debt()]).toEqual([0, 12])
  })

  it('ruling 6: may be borrowed while holding cash', () => {
    const game = owing15({ hand: ['$50M'] })
    expect(game.refusal('payExpenses', { borrow: 16 })).toContain('more than the $15M')
    game.play('payExpenses', { borrow: 15 })
    expect([game.cash(), game.debt()]).toEqual([53, 15])
  })

  it('ruling 7: takes debt past the limit only when cash and credit fall short, and then asks nothing', () => {
    const game = owing15({ debt: 35 })
    expect([game.stage, game.cash(), game.debt()]).toEqual(['transactions', 0, 47])
    expect(owing15({ debt: 35, hand: ['$10M'] }).refusal('payExpenses', { borrow: 6 })).toBe(
      'You can borrow at most $5M.',
    )
  })

  it('asks nothing of a player who has no credit', () => {
    const game = owing15({ debt: 40, hand: ['$50M'] })
    expect([game.stage, game.cash(), game.debt()]).toEqual(['transactions', 38, 40])
  })

  it('still asks a player whose secret hand has no cash', () => {
    const game = scenario({ players: [{ companies: ['Loco Motors'] }], deck: times(3, 'Lawyer') })
    expect(game.beginTurn().stage).toBe('expenses')
  })

  it('ruling 9: takes no Perceived Value card', () => {
    const game = owing15({ hand: ['Synergy'] })
    expect(() => game.play('payExpenses', { spend: ['Synergy'] })).toThrow('spend')
    expect(game.play('payExpenses').hand()).toEqual(['Synergy'])
  })
})

describe('borrowing', () => {
  it('reaches $250M in the rulebook’s example', () => {
    expect(scenario({ players: [{ companies: FIVE }], factories: FACTORIES }).credit()).toBe(250)
  })

  it('does not count a public company or its factory', () => {
    const game = scenario({ players: [{ companies: ['Loco Motors'] }], factories: ['Loco Motors'] })
    expect(game.credit()).toBe(50)
    expect(game.play('goPublic', { company: 'Loco Motors' }).credit()).toBe(10)
  })

  it('ruling 6: gives no cards, and covers any part of a payment', () => {
    const game = scenario({ players: [{ companies: ['Loco Motors'], hand: ['$10M', '$10M'] }] })
    game.play('buildOffice', { region: 'China', borrow: 10 })
    expect([game.hand(), game.debt()]).toEqual([['$10M'], 10])
  })

  it('ruling 6: is limited by hard assets as they stand before the purchase', () => {
    const owing = (debt) => scenario({ players: [{ companies: ['Loco Motors'], debt }] })
    expect(owing(30).refusal('buildOffice', { region: 'Europe' })).toBeNull()
    expect(owing(31).refusal('buildOffice', { region: 'Europe' })).toBe(
      'That costs $10M. You have $0M in cash, and can borrow $9M.',
    )
  })

  it('ruling 7: leaves a player who is past the limit free to buy with cash and go public', () => {
    const game = scenario({ players: [{ companies: ['Loco Motors'], debt: 90, hand: ['$10M'] }] })
    expect(game.refusal('buildOffice', { region: 'Europe', borrow: 1 })).toBe('You can borrow at most $0M.')
    game.play('buildOffice', { region: 'Europe' }).play('goPublic', { company: 'Loco Motors' })
    expect(game.debt()).toBe(90)
  })
})

describe('interest', () => {
  it.each([1, 1, 5, 5, 10, 10].map((amount, side) => [side + 1, amount]))(
    'adds face %i’s %i',
    (face, amount) => {
      const game = scenario({ players: [{ debt: 200 }] }).rolls(face)
      expect(game.endTurn().debt()).toBe(200 + amount)
      expect(game.all('chargedInterest')).toMatchObject([{ seat: 0, face, amount, reveals: true }])
    },
  )

  it('ruling 8: is not rolled for debt that was repaid, or that began in the auction', () => {
    const players = [{ companies: ['Loco Motors'], debt: 5, hand: ['$5M'] }]
    const game = scenario({ players, companyDeck: ['Golden Gate Arrays'] }).play('repay', { amount: 5 })
    game.auction('Golden Gate Arrays').play('bid', { amount: 20 })
    expect([game.toAct, game.debt(), game.all('chargedInterest')]).toEqual([1, 20, []])
  })
})
