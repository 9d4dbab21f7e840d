import { describe, expect, it } from 'vitest'
import { named, scenario } from '../scenario.ts'

const TOP = ['Babyloans', 'Kung Pow Cotton', 'Agrivation']
const bidder = { offices: ['China'], hand: ['$50M'] }
const selling = (players, table = {}) =>
  scenario({ players, companyDeck: TOP, ...table }).auction('Kung Pow Cotton')

describe('flipping companies', () => {
  it('ruling 10: shows all three to everyone, and one must be chosen', () => {
    const game = scenario({ companyDeck: TOP }).play('endTransactions')
    expect(named(game.view('spectator').stage.flipped)).toEqual(TOP)
    expect(game.refusal('pass')).toBe('Choose a company for the public auction first.')
    expect(game.refusal('chooseCompany', { company: 'Ra Energy' })).toContain('not one of the flipped')
  })

  it('ruling 10: puts the rejects under in the order flipped, then an unsold one', () => {
    const view = selling([bidder]).play('pass').view(1)
    expect(named(view.seenCompanies)).toEqual(['Babyloans', 'Agrivation', 'Kung Pow Cotton'])
    expect(view.unseenCompanyCount).toBe(33)
  })

  it('ruling 10: comes round to the cards that went under, which reveals nothing', () => {
    const flipped = (companyDeck) =>
      scenario({ companyDeck, seen: TOP, shortCompanyDeck: true }).play('endTransactions').last('flipped')
    expect(named(flipped(['Ra Energy']).companies)).toEqual(['Ra Energy', 'Babyloans', 'Kung Pow Cotton'])
    expect([flipped(['Ra Energy']).reveals, flipped([]).reveals]).toEqual([true, false])
  })

  it('ruling 10: flips what is left of a short deck, and puts up a last company unasked', () => {
    const left = (companyDeck) =>
      scenario({ players: [bidder], companyDeck, shortCompanyDeck: true }).play('endTransactions')
    expect(left(['Babyloans', 'Agrivation']).state.stage.flipped).toHaveLength(2)
    expect(left(['Kung Pow Cotton']).stage).toBe('bidding')
  })

  it('ruling 10: holds no auction of either kind with no deck', () => {
    const game = scenario({ players: [{ hand: ['Lawyer'] }], shortCompanyDeck: true })
    expect(game.refusal('privateAuction', { card: 'Lawyer' })).toBe('The Companies deck is empty.')
    expect([game.play('endTransactions').toAct, game.stage]).toEqual([1, 'transactions'])
  })
})

describe('bidding', () => {
  it('ruling 11: goes clockwise from the active player, among those with an office', () => {
    const game = selling([bidder, { hand: ['$50M'] }, bidder, bidder], { turn: 2 })
    const asked = [30, 31, 32, 33].map((amount) => game.play('bid', { amount }).last('bid').seat)
    expect(asked).toEqual([2, 3, 0, 2])
  })

  it('ruling 11: starts at the printed value and rises by at least 1', () => {
    const game = selling([bidder, bidder])
    expect(game.refusal('bid', { amount: 29 })).toBe('The lowest bid is $30M.')
    expect(game.play('bid', { amount: 37 }).refusal('bid', { amount: 37 })).toBe('The lowest bid is $38M.')
  })

  it('ruling 11: never returns to a player who passed, and sells to the last bidder', () => {
    const game = selling([bidder, bidder, bidder]).play('pass').play('bid', { amount: 30 })
    expect(game.play('bid', { amount: 45 }).toAct).toBe(1)
    game.play('pass').play('payBid')
    expect([game.companies(2), game.cash(2), game.cash(1), game.toAct]).toEqual([
      ['Kung Pow Cotton'],
      5,
      50,
      1,
    ])
  })

  it('ruling 11: is limited to cash, Perceived Value cards and credit, and the winner must pay', () => {
    const game = selling([{ offices: ['China'], hand: ['$5M', 'Synergy'] }])
    expect(game.refusal('bid', { amount: 41 })).toBe('You can pay at most $40M.')
    game.play('bid', { amount: 40 })
    expect(game.refusal('pass')).toBe('Pay for the company that you won first.')
    expect(game.refusal('payBid')).toContain('That costs $40M.')
    game.play('payBid', { spend: ['Synergy'] })
    expect([game.hand(), game.debt()]).toEqual([[], 10])
  })

  it('ruling 11: passes nobody over for lack of cash', () => {
    const game = selling([bidder, { offices: ['China'], hand: ['$1M'] }]).play('bid', { amount: 50 })
    expect(game.toAct).toBe(1)
    expect(game.rules.candidates(game.state)).toEqual([{ type: 'pass' }])
  })

  it('asks a winner with no credit how to pay only while a Perceived Value card may be in hand', () => {
    const won = (discard) => selling([{ ...bidder, debt: 10 }], { discard }).play('bid', { amount: 30 })
    const five = ['Patent', 'Patent', 'Ad Campaign', 'Trade Secret', 'Synergy']
    expect(won(five).stage).toBe('paying')
    expect(won([...five, 'Price Gouging']).companies()).toEqual(['Kung Pow Cotton'])
  })

  it('is skipped when nobody has an office there', () => {
    const game = selling([])
    expect([game.toAct, game.last('unsold').noOffice]).toEqual([1, true])
  })

  it('ruling 13: lets no card be played out of turn', () => {
    const game = selling([{ hand: ['$1M'] }, { offices: ['China'], hand: ['Lawyer'] }])
    expect(game.refusal('sue', { rival: 0 })).toBe('An auction is under way: bid or pass.')
  })
})
