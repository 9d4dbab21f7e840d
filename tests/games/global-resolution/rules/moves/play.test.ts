import { describe, expect, it } from 'vitest'
import { seenBy } from '../../../../../src-main/engine/game.ts'
import { crisis, playOf, scenario, scores } from '../../scenario.ts'

const PLAIN = ['Urbanization', 'Print Money', 'Green Party', 'National Security']

const holding = (hand, usa = {}, rest = {}) =>
  scenario({ phase: 'policy', usa: { hand, ...usa }, ...rest, eu: { hand: ['Think Tanks'], ...rest.eu } })

describe('ruling 10', () => {
  it('allows three plays', () => {
    const game = holding(PLAIN).play(PLAIN[0]).play(PLAIN[1])
    expect(game.question).toBe('usa: policy')
    expect(game.play(PLAIN[2]).question).toBe('eu: policy')
  })

  it('stacks extra plays, and counts the cards that give them', () => {
    const game = holding(['Peace Corps', 'Privatization', ...PLAIN])
      .play('Peace Corps')
      .play('Privatization')
    expect(game.play(PLAIN[0]).play(PLAIN[1]).question).toBe('usa: policy')
    expect(game.play(PLAIN[2]).question).toBe('eu: policy')
  })

  it('lets a card just drawn be played', () => {
    const game = holding(['GI Bill'], {}, { draw: ['Green Party'] })
      .play('GI Bill')
      .play('Green Party')
    expect(game.lastChange()).toEqual(scores('ENV+2'))
  })
})

describe('ruling 11', () => {
  it.each([
    ['Military Buildup', 'economy', 1],
    ['Agriculture', 'environment', 1],
    ['Military Service', 'social', 2],
    ['Subsidies', 'economy', 1],
    ['Culture of Greed', 'social', 1],
    ['Oil Reserves', 'environment', 1],
    ['Protective Tariffs', 'economy', 1],
    ['Big Government', 'economy', 1],
    ['Construction Boom', 'environment', 1],
    ['International Aid', 'economy', 1],
    ['Host Olympics', 'economy', 1],
    ['Raise Taxes', 'social', 1],
    ['Arms Reduction Treaty', 'defence', 2],
    ['Isolationism', 'social', 1],
  ])('%s needs its %s of %i in full', (name, trait, cost) => {
    const play = playOf(name, { target: name.includes('Treaty') ? 1 : null })
    expect(holding([name], { [trait]: cost }).refusal('play', play)).toBeNull()
    expect(holding([name], { [trait]: cost - 1 }).refusal('play', play)).toMatch(`That costs ${cost}`)
  })

  it('needs another card for a discard', () => {
    const game = holding(['War Footing'])
    expect(game.refusal('play', playOf('War Footing'))).toMatch(/another card/)
    expect(game.refusal('play', playOf('War Footing', { discard: 'War Footing' }))).toMatch(/another card/)
    expect(game.refusal('play', playOf('War Footing', { discard: 'Think Tanks' }))).toMatch(/your own hand/)
  })

  it('still asks a player who can play nothing, since skipping them would show it', () => {
    const game = holding(['War Footing'])
    expect([game.question, game.choices]).toEqual(['usa: policy', ['pass']])
  })

  it('takes the PP of Spend Political Capital as a loss', () => {
    const game = holding(['Spend Political Capital'], { prestige: 0 })
    expect(game.play('Spend Political Capital', { trait: 'social' }).lastChange()).toEqual(scores('SOC+3'))
  })

  it.each([
    ['Trade Agreement', {}, 'Choose a rival.'],
    ['Leadership', {}, 'Choose ECO, DEF, SOC or ENV for Leadership.'],
    ['Patriotism', { trait: 'economy' }, 'Choose SOC or DEF for Patriotism.'],
    ['Green Party', { trait: 'economy' }, 'Green Party gives no choice of trait.'],
    ['Green Party', { target: 1 }, 'Green Party takes no target.'],
    ['Green Party', { discard: 'Banking' }, 'Green Party takes no discard.'],
  ])('refuses %s with %j', (name, choices, reason) => {
    expect(holding([name, 'Banking']).refusal('play', playOf(name, choices))).toBe(reason)
  })

  it('refuses a card in the deck and one in a rival’s hand in the same words', () => {
    const game = holding(['Banking'])
    expect(game.refusal('play', playOf('Think Tanks'))).toMatch(/your own hand/)
    expect(game.refusal('play', playOf('Green Party'))).toBe(game.refusal('play', playOf('Think Tanks')))
  })
})

describe('ruling 12', () => {
  it('needs another player as the target', () => {
    expect(holding(['Banking']).refusal('play', playOf('Banking', { target: 0 }))).toMatch(/not yourself/)
  })

  it('steals nothing from 0', () => {
    const game = holding(['Banking'], {}, { eu: { economy: 0 } }).play('Banking', { target: 1 })
    expect([game.lastChange('usa'), game.lastChange('eu')]).toEqual([scores('ECO+1'), {}])
  })

  it('takes what DEF a treaty’s target has, and rolls its own 4D6', () => {
    const game = holding(['Arms Reduction Treaty'], {}, { eu: { defence: 1 } })
    game.rolls(1, 1, 1, 2, 6, 6, 6, 5).play('Arms Reduction Treaty', { target: 1 })
    expect([game.lastChange('usa'), game.lastChange('eu')]).toEqual([
      scores('DEF-2 PP+5'),
      scores('DEF-1 PP+23'),
    ])
    expect(game.logged('play')[0].reveals).toBe(true)
  })
})

describe('ruling 13', () => {
  const flip = ['Acid Rain', 'Seed Project', 'Oil War', 'Illiteracy', 'Tech Bubble', 'Uprising']
  const looking = () => holding(['United Nations'], {}, { flip })

  it('shows five Crises to the player alone, and changes no order', () => {
    const game = looking().play('United Nations')
    expect(game.view('usa').foreseen).toEqual(flip.slice(0, 5).map(crisis))
    expect([game.view('eu').foreseen, game.view('spectator').foreseen]).toEqual([[], []])
    expect(seenBy(game.logged('look')[0], 1)).toEqual({ type: 'look', seat: 0, count: 5, reveals: true })
    expect(game.state.crisisDeck).toEqual(looking().state.crisisDeck)
  })

  it('goes on showing them until anyone flips them', () => {
    const game = looking().play('United Nations').choose('pass').choose('ignore')
    expect(game.question).toBe('eu: environment on Seed Project')
    expect(game.view('usa').foreseen).toEqual(flip.slice(2, 5).map(crisis))
  })

  it.each([2, 0])('shows only the %i that are left', (left) => {
    const game = looking().arrange(
      ({ crisisDeck }) => (crisisDeck.discards = crisisDeck.pile.splice(0, 102 - left)),
    )
    expect(game.play('United Nations').view('usa').foreseen).toEqual(flip.slice(0, left).map(crisis))
  })
})
