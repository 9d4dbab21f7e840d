import { describe, expect, it } from 'vitest'
import { cards, scenario, someCards } from '../../scenario.ts'

describe('ruling 7', () => {
  const bipartisanPolitics = (hand) => scenario({ phase: 'quirk', usa: { hand } }).quirks(4)

  it('lets the owner choose the quirk’s discard', () => {
    const game = bipartisanPolitics(['Banking', 'Patriotism'])
    expect(game.refusal('discard', { cards: [] })).toBe('Choose one card to discard.')
    game.choose('discard', { cards: cards('Patriotism') })
    expect(game.hand()).toContain('Banking')
    expect(game.view('eu').developmentDeck.discards).toEqual(cards('Patriotism'))
  })

  it('takes an only card unasked', () => {
    expect(bipartisanPolitics(['Banking']).logged('discard')).toMatchObject([
      { cards: cards('Banking'), reason: 'quirk' },
    ])
  })

  it('does nothing to an empty hand', () => {
    const game = bipartisanPolitics([])
    expect(game.logged('discard')).toEqual([])
    expect(game.question).toBe('usa: offer')
  })
})

describe('the hand limit', () => {
  it('leaves three cards alone', () => {
    expect(scenario({ phase: 'end', usa: { hand: someCards(3) } }).state.turn).toBe(2)
  })

  it('takes exactly the cards over three, from the player’s own hand', () => {
    const game = scenario({ phase: 'end', usa: { hand: someCards(5) } })
    expect(game.refusal('discard', { cards: [0] })).toBe('Choose 2 cards to discard.')
    expect(game.refusal('discard', { cards: [0, 1, 2] })).toBe('Choose 2 cards to discard.')
    expect(game.refusal('discard', { cards: [0, 0] })).toMatch(/twice/)
    expect(game.refusal('discard', { cards: [0, 40] })).toMatch(/your own hand/)
    expect(game.refusal('pass')).toMatch(/you are to discard/)
    expect(game.choose('discard', { cards: [4, 1] }).logged('discard')).toMatchObject([
      { cards: [4, 1], reason: 'limit' },
    ])
  })
})
