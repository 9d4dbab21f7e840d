import { describe, expect, it } from 'vitest'
import { orders } from '../../../../../src-main/games/globalization/orders/index.ts'
import { region, scenario, times } from '../../scenario.ts'

/** A full draw of 5, for 4 in revenue and a factory. */
function stricken(hand, table = {}) {
  return scenario({
    rules: ['disaster-insurance'],
    players: [{ companies: ['Ra Energy'], offices: ['Middle East', 'India'], hand }],
    factories: ['Ra Energy'],
    disasters: ['Middle East', 'India'],
    deck: times(5, '$10M'),
    ...table,
  }).beginTurn()
}

describe('Disaster Insurance', () => {
  it('draws in full for one Disaster card, and the Disasters stay', () => {
    const game = stricken(['Disaster']).play('insure')
    expect([game.stage, game.hand()]).toEqual(['expenses', times(5, '$10M')])
    expect(game.state.disasters).toEqual(['Middle East', 'India'].map(region))
  })

  it('may be passed up', () => {
    expect(stricken(['Disaster']).play('drawHalved').hand()).toEqual([...times(3, '$10M'), 'Disaster'])
  })

  it('asks a hand with no Disaster card too, so that rivals learn nothing', () => {
    const [holding, lacking] = [stricken(['Disaster']), stricken(['Lawyer'])]
    expect([lacking.view(1), lacking.events]).toEqual([holding.view(1), holding.events])
    expect(lacking.refusal('insure')).toBe('You have no Disaster card.')
  })

  it.each([
    ['an empty hand', [], {}],
    ['a hand that cannot hold one, with all six face up', ['Lawyer'], { discard: times(4, 'Disaster') }],
    ['a player who is not stricken', ['Disaster'], { disasters: ['China'] }],
    ['anyone, without the variation', ['Disaster'], { rules: [] }],
  ])('does not ask %s', (_, hand, table) => {
    expect(stricken(hand, table).stage).toBe('expenses')
  })

  it('does not ask when halving takes nothing away', () => {
    const players = [{ companies: ['Oman What a Gadget'], hand: ['Disaster'] }]
    expect(stricken([], { players, factories: [] }).stage).toBe('expenses')
  })

  it('has a standing order that answers either way', () => {
    const follow = (game) => orders(game.setup).follow({ id: 'insure' }, game.view(0))
    expect(follow(stricken(['Disaster']))).toEqual({ type: 'insure' })
    expect(follow(stricken(['Lawyer']))).toEqual({ type: 'drawHalved' })
  })
})
