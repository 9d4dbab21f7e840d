import { describe, expect, it } from 'vitest'
import { SeededChance } from '../../../../src-main/engine/chance.ts'
import { seenBy } from '../../../../src-main/engine/game.ts'
import { range } from '../../../../src-main/engine/lists.ts'
import { cashIn } from '../../../../src-main/games/globalization/content/assets.ts'
import { namesIn, scenario, times } from '../scenario.ts'

describe('a view', () => {
  const dealt = (hand) => scenario({ players: [{ hand: ['$1M'] }, { hand, debt: 7 }], discard: ['Broker'] })

  it('ruling 1: shows a rival’s hand size and debt, and the discard pile, but no card', () => {
    const view = dealt(['$50M', 'Lawyer']).view(0)
    expect(view.players[1]).toMatchObject({ hand: null, handSize: 2, debt: 7 })
    expect([namesIn(view.players[0].hand), namesIn(view.discard)]).toEqual([['$1M'], ['Broker']])
    expect(dealt(['Synergy', '$5M']).view(0)).toEqual(view)
  })

  it('shows a spectator no hand until the game is over, and then all', () => {
    const game = dealt(['$50M'])
    expect(game.view('spectator').players).toMatchObject([{ hand: null }, { hand: null }])
    game.state.stage = { name: 'over' }
    expect(game.view('spectator').players.map(({ hand }) => namesIn(hand))).toEqual([['$1M'], ['$50M']])
  })

  it('ruling 1: leaves a draw’s cards to the player who drew them', () => {
    const event = scenario({ players: [{ companies: ['Loco Motors'] }] })
      .beginTurn()
      .last('drew')
    expect(seenBy(event, 0).secret.cards).toHaveLength(3)
    expect(seenBy(event, 1)).toEqual({
      type: 'drew',
      seat: 0,
      reason: 'revenue',
      count: 3,
      halved: false,
      reveals: true,
    })
  })
})

describe('an imagined state', () => {
  const imagined = (game, viewer) =>
    range(30).map((seed) => game.rules.imagine(game.view(viewer), SeededChance.from(`imagine ${seed}`)))

  it('deals hidden cards afresh', () => {
    const states = imagined(scenario({ players: [{}, { hand: times(5, '$1M') }] }), 0)
    expect(new Set(states.map(({ players }) => players[1].hand.join())).size).toBeGreaterThan(10)
    expect(new Set(states.map(({ unseenCompanies }) => unseenCompanies.join())).size).toBe(30)
  })

  it('lets the high bidder pay, however rare the hand that it takes', () => {
    const players = [{ offices: ['China'], hand: ['$50M', 'Synergy'] }, { offices: ['China'] }]
    const game = scenario({ players, companyDeck: ['Kung Pow Cotton'] }).auction('Kung Pow Cotton')
    for (const state of imagined(game.play('bid', { amount: 85 }), 1)) {
      game.rules.apply(state, { type: 'pass' }, game.chance, null)
      expect(game.rules.refusal(state, game.rules.candidates(state)[0])).toBeNull()
    }
  })

  it('lets a player who is asked about expenses meet them', () => {
    const game = scenario({
      players: [{ companies: ['Ghana Be Bright'], debt: 19 }],
      deck: ['$5M'],
    }).beginTurn()
    for (const { players } of imagined(game, 1)) expect(cashIn(players[0].hand)).toBeGreaterThanOrEqual(4)
  })
})
