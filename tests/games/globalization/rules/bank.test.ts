import { describe, expect, it } from 'vitest'
import { namesIn, scenario, times } from '../scenario.ts'

const repaying = (amount, hand, table = {}) =>
  scenario({ players: [{ hand, debt: 100 }], ...table }).play('repay', { amount })

describe('paying the Bank', () => {
  it.each([
    [10, ['$5M', '$5M', '$10M'], ['$10M'], ['$5M', '$5M']],
    [10, ['$5M', '$5M', '$50M'], ['$5M', '$5M'], ['$50M']],
    [7, ['$1M', '$1M', '$5M', '$10M'], ['$1M', '$1M', '$5M'], ['$10M']],
    [4, ['$1M', '$5M', '$10M'], ['$5M'], ['$1M', '$1M', '$10M']],
    [12, ['$1M', '$5M', '$10M', '$10M'], ['$5M', '$10M'], [...times(4, '$1M'), '$10M']],
    [23, ['$50M'], ['$50M'], ['$1M', '$1M', '$5M', '$10M', '$10M']],
  ])(
    'ruling 2: pays %i from %j with the least overpayment and the fewest cards',
    (amount, hand, paid, left) => {
      const game = repaying(amount, hand)
      expect([namesIn(game.state.discard), game.hand()]).toEqual([paid, left])
    },
  )

  it('ruling 2: refills the Bank’s piles to five and discards the rest', () => {
    const { state } = repaying(30, times(3, '$10M'), { bank: times(4, '$10M') })
    expect([namesIn(state.bank), namesIn(state.discard)]).toEqual([times(5, '$10M'), times(2, '$10M')])
  })

  it('rulings 2 and 4: takes change from the Bank, then the discard pile, then issues it', () => {
    const game = repaying(1, ['$5M'], { bank: ['$1M'], discard: ['$1M', '$1M'] })
    expect(game.hand()).toEqual(times(4, '$1M'))
    expect([game.state.bank, game.state.discard, game.state.extras].map(namesIn)).toEqual([
      ['$5M'],
      [],
      ['$1M'],
    ])
    expect(namesIn(repaying(4, ['$5M'], { bank: ['$1M'], discard: ['$1M'] }).state.discard)).toEqual(['$1M'])
  })

  it('ruling 4: a discarded card leaves the game while extras of its value are out', () => {
    const { state } = repaying(20, ['$5M', '$5M', '$10M'], { extras: ['$5M'] })
    expect([namesIn(state.extras), namesIn(state.discard)]).toEqual([[], ['$5M', '$10M']])
  })
})

describe('an empty Assets deck', () => {
  const drawingSix = (table) =>
    scenario({ players: [{ companies: ['Loco Motors'] }], shortDeck: true, ...table }).play('goPublic', {
      company: 'Loco Motors',
    })

  it('ruling 3: refills the Bank from the discard pile, and shuffles the rest', () => {
    const game = drawingSix({
      deck: ['Lawyer'],
      bank: times(3, '$10M'),
      discard: [...times(8, '$10M'), '$1M'],
    })
    expect(game.hand()).toEqual([...times(5, '$10M'), 'Lawyer'])
    expect(namesIn(game.state.bank)).toEqual(['$1M', ...times(5, '$10M')])
    expect([game.state.assetDeck.length, namesIn(game.state.discard)]).toEqual([1, []])
  })

  it('ruling 3: waits until a card is needed', () => {
    expect(namesIn(drawingSix({ deck: times(6, '$1M'), discard: ['Broker'] }).state.discard)).toEqual([
      'Broker',
    ])
  })

  it('ruling 4: issues $5M for each draw that cannot be met', () => {
    const game = drawingSix({ deck: ['$1M'], discard: ['Broker'] })
    expect(game.hand()).toEqual(['$1M', ...times(4, '$5M'), 'Broker'])
    expect(namesIn(game.state.extras)).toEqual(times(4, '$5M'))
  })
})
