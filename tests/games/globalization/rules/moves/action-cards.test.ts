import { describe, expect, it } from 'vitest'
import { seenBy } from '../../../../../src-main/engine/game.ts'
import { card, named, namesIn, scenario, times } from '../../scenario.ts'

describe('an Action card', () => {
  it.each([
    ['sue', { rival: 1 }, 'Lawyer'],
    ['placeDisaster', { region: 'India' }, 'Disaster'],
    ['clearDisaster', { region: 'China' }, 'Disaster'],
    ['broker', { company: 'Agrivation' }, 'Broker'],
    ['privateAuction', { card: 'Broker' }, 'Broker'],
  ])('is needed to %s', (type, fields, name) => {
    const game = scenario({
      players: [{}, { hand: ['$1M'] }],
      disasters: ['China'],
      publicBy: { Agrivation: 0 },
    })
    expect(game.refusal(type, fields)).toBe(`You have no ${name} card.`)
  })
})

describe('a Lawyer', () => {
  const suing = (hand) => scenario({ players: [{ hand: ['Lawyer'] }, { hand }, {}] })

  it('ruling 13: is met by a Lawyer in hand without a question, and both are discarded', () => {
    const game = suing(['Lawyer', '$10M']).play('sue', { rival: 1 })
    expect([game.hand(0), game.hand(1), game.toAct]).toEqual([[], ['$10M'], 0])
    expect(namesIn(game.state.discard)).toEqual(['Lawyer', 'Lawyer'])
  })

  it.each([
    [0, '$1M'],
    [1, '$1M'],
    [2, 'Broker'],
    [3, 'Synergy'],
  ])('ruling 13: otherwise takes any one card, blind pick %i being %s', (picked, name) => {
    const game = suing(['$1M', '$1M', 'Broker', 'Synergy'])
    game.chance.below = (count) => (count === 4 ? picked : NaN)
    game.play('sue', { rival: 1 })
    expect([game.hand(0), game.hand(1).length, namesIn(game.state.discard)]).toEqual([[name], 3, ['Lawyer']])
  })

  it('ruling 13: shows the card to those two alone', () => {
    const event = suing(['$50M']).play('sue', { rival: 1 }).last('sued')
    const seen = [0, 1, 2, 'spectator'].map((viewer) => seenBy(event, viewer).secret?.card)
    expect(seen).toEqual([card('$50M'), card('$50M'), undefined, undefined])
  })

  it.each([
    [0, 'You cannot sue yourself.'],
    [1, 'A player with no cards cannot be sued.'],
    [3, 'Nobody sits there.'],
  ])('ruling 13: cannot sue seat %i', (rival, reason) => {
    expect(suing([]).refusal('sue', { rival })).toBe(reason)
  })
})

describe('a Disaster', () => {
  const holding = (disasters) =>
    scenario({ players: [{ companies: ['Babyloans'], hand: times(2, 'Disaster') }], disasters })

  it('ruling 14: halves the placer’s own draw, turn after turn', () => {
    const game = holding([]).play('placeDisaster', { region: 'Middle East' })
    game.endTurn().endTurn().endTurn().endTurn()
    expect(game.all('drew')).toMatchObject(times(2, { seat: 0, count: 3, halved: true }))
  })

  it('ruling 14: is one to a region', () => {
    expect(holding(['China']).refusal('placeDisaster', { region: 'China' })).toBe(
      'There is already a Disaster in China.',
    )
  })

  it('is one of at most three on the board', () => {
    const game = holding(['China', 'India']).play('placeDisaster', { region: 'Europe' })
    expect(game.refusal('placeDisaster', { region: 'Africa' })).toBe('The board already has 3 Disasters.')
  })

  it('ruling 14: clears any one other, and both are discarded', () => {
    const game = holding(['Middle East', 'China']).play('clearDisaster', { region: 'Middle East' })
    expect([game.hand(), namesIn(game.state.discard)]).toEqual([['Disaster'], times(2, 'Disaster')])
    expect(game.refusal('clearDisaster', { region: 'Middle East' })).toBe(
      'There is no Disaster to clear in the Middle East.',
    )
    expect(game.refusal('clearDisaster', { region: 'China' })).toBeNull()
    expect(game.beginTurn().last('drew').count).toBe(6)
  })
})

describe('a Broker', () => {
  const listedBy = (seat, offices) =>
    scenario({
      players: [
        { offices, hand: ['Broker', '$50M'] },
        { offices: ['Middle East'], hand: ['Broker'] },
      ],
      publicBy: { 'Ra Energy': seat },
      factories: ['Ra Energy'],
    })
  const ra = { company: 'Ra Energy' }

  it('reclaims the player’s own company free', () => {
    const game = listedBy(0, ['Middle East']).play('broker', ra)
    expect([game.companies(), game.hand(), game.state.publicCompanies]).toEqual([['Ra Energy'], ['$50M'], []])
    expect(namesIn(game.state.discard)).toEqual(['Broker'])
  })

  it('buys a rival’s from the Bank at its value, factory and all', () => {
    const game = listedBy(1, ['Middle East']).play('broker', ra)
    expect([game.companies(), game.cash(0), game.cash(1)]).toEqual([['Ra Energy'], 10, 0])
    expect(game.beginTurn().last('drew').count).toBe(5)
  })

  it('needs an office for a rival’s', () => {
    expect(listedBy(1, ['Europe']).refusal('broker', ra)).toBe(
      'You need an office in the Middle East to take over Ra Energy.',
    )
  })

  it('takes only a public company', () => {
    expect(listedBy(0, []).refusal('broker', { company: 'Babyloans' })).toBe(
      'Babyloans is not a public company.',
    )
  })

  it('cannot reclaim in the turn of the IPO, but can in the next', () => {
    const game = scenario({ players: [{ companies: ['Ra Energy'], hand: ['Broker'] }] }).play('goPublic', ra)
    expect(game.refusal('broker', ra)).toContain('public this turn')
    expect(game.endTurn().endTurn().refusal('broker', ra)).toBeNull()
  })

  it('ruling 15: is free only for whoever last took the company public', () => {
    const game = listedBy(1, ['Middle East']).play('broker', ra).play('goPublic', ra).endTurn()
    expect(game.refusal('broker', ra)).toContain('That costs $40M.')
  })
})

describe('a private auction', () => {
  const flipping = (name, hand, paidWith = hand[0]) =>
    scenario({ players: [{ offices: ['China'], hand }, { offices: ['China'] }], companyDeck: [name] }).play(
      'privateAuction',
      { card: paidWith },
    )

  it.each(['Lawyer', 'Disaster', 'Broker'])(
    'ruling 12: costs a %s, and sells at the printed value',
    (name) => {
      const game = flipping('Kung Pow Cotton', ['Lawyer', 'Disaster', 'Broker', '$50M'], name).play('buy')
      expect([game.companies(), game.cash(), game.stage]).toEqual([['Kung Pow Cotton'], 20, 'transactions'])
      expect(game.hand()).not.toContain(name)
    },
  )

  it('ruling 12: takes no other card', () => {
    expect(() => flipping('Kung Pow Cotton', ['Synergy'])).toThrow('costs a Lawyer, a Disaster or a Broker')
  })

  it('ruling 12: shows the company to all, and offers it to nobody else', () => {
    const game = flipping('Kung Pow Cotton', ['Lawyer', '$50M'])
    expect(named([game.view(1).stage.company])).toEqual(['Kung Pow Cotton'])
    game.play('decline')
    expect([named(game.state.seenCompanies), game.hand(), game.toAct]).toEqual([
      ['Kung Pow Cotton'],
      ['$50M'],
      0,
    ])
  })

  it('needs the office to be there before the flip', () => {
    const game = flipping('Babyloans', ['Lawyer', '$50M'])
    expect([game.stage, named(game.state.seenCompanies)]).toEqual(['transactions', ['Babyloans']])
    expect(
      flipping('Kung Pow Cotton', ['Lawyer', '$50M']).refusal('buildOffice', { region: 'India' }),
    ).toContain('Buy or decline')
  })

  it('asks a player who cannot pay, unless all can see that', () => {
    expect(flipping('Kung Pow Cotton', ['Lawyer', '$1M']).stage).toBe('privateAuction')
    expect(flipping('Kung Pow Cotton', ['Lawyer']).stage).toBe('transactions')
  })
})
