import { describe, expect, it } from 'vitest'
import { range } from '../../../../../src-main/engine/lists.ts'
import { cashIn } from '../../../../../src-main/games/globalization/content/assets.ts'
import { orders } from '../../../../../src-main/games/globalization/orders/index.ts'
import { present } from '../../../../../src-main/games/globalization/present/index.ts'
import { census, fullCensus } from '../../census.ts'
import { region, scenario, times } from '../../scenario.ts'

const rich = { hand: times(6, '$10M'), offices: ['China'] }
const table = (players, rest = {}) =>
  scenario({ rules: ['disaster-relief'], disasters: ['China', 'India'], players, ...rest })
const appeal = (game, amount) => game.play('appeal', { region: 'China', amount })

describe('Disaster Relief', () => {
  it('lets one player pay it all', () => {
    const game = appeal(table([{ hand: ['$50M', ...times(6, '$10M')] }, rich]), 100)
    expect([game.stage, game.cash(0), game.cash(1)]).toEqual(['transactions', 10, 60])
    expect(game.state.disasters).toEqual([region('India')])
    expect(census(game.state)).toEqual(fullCensus)
  })

  it('asks the others clockwise, and all pay once 100 is reached', () => {
    const game = appeal(table([rich, rich, rich, rich], { turn: 2 }), 43)
    expect([game.toAct, game.cash(2)]).toEqual([3, 60])
    expect(game.play('pledge', { amount: 0 }).toAct).toBe(0)
    expect(game.refusal('pledge', { amount: 58 })).toBe('Only $57M is needed.')
    game.play('pledge', { amount: 57 })
    expect([game.toAct, game.stage, ...range(4).map(game.cash)]).toEqual([2, 'transactions', 3, 60, 17, 60])
    expect(game.state.disasters).toEqual([region('India')])
  })

  it('takes nothing from anyone if it falls short', () => {
    const game = appeal(table([rich, rich]), 50).play('pledge', { amount: 49 })
    expect([game.stage, game.cash(0), game.cash(1), game.state.disasters.length]).toEqual([
      'transactions',
      60,
      60,
      2,
    ])
  })

  it('allows one appeal for each Disaster in a turn', () => {
    const game = appeal(table([rich, {}]), 10)
    expect(game.refusal('appeal', { region: 'China', amount: 10 })).toContain('already appealed')
    expect(game.refusal('appeal', { region: 'India', amount: 10 })).toBeNull()
    expect(game.refusal('appeal', { region: 'Europe', amount: 10 })).toContain('no Disaster')
    expect(game.endTurn().endTurn().refusal('appeal', { region: 'China', amount: 10 })).toBeNull()
  })

  it('takes only Capital: no loan and no Perceived Value card', () => {
    const game = table([{ companies: ['Babyloans'], hand: ['$10M', 'Synergy'] }])
    expect(game.refusal('appeal', { region: 'China', amount: 11 })).toContain('you have $10M')
  })

  it('asks a rival who has cards but no cash, and not one with no cards or in default', () => {
    expect(appeal(table([rich, {}, { ...rich, defaulted: true }, { hand: ['Lawyer'] }]), 10).toAct).toBe(3)
  })

  it.each([
    ['with no cards', { offices: ['China'] }],
    ['in default', { ...rich, defaulted: true }],
  ])('counts on nothing from a rival %s', (_, rival) => {
    const game = table([rich, rich, rival])
    const { prompt, preview } = present(game.setup)
    const audience = { viewer: 1, names: ['Ada', 'Sam', 'Kim'] }
    const view = appeal(game, 50).view(1)
    const { notes, options } = prompt(view, audience)
    expect(notes[0].at(-1)).toContain('cannot pledge')
    expect(options[0].action.amount).toBe(50)
    expect(preview(view, { type: 'pledge', amount: 40 }, audience).facts).toEqual([
      { label: 'The appeal fails', value: '$10M short, and nobody pays' },
    ])
  })

  it('is refused without the variation', () => {
    expect(table([rich], { rules: [] }).refusal('appeal', { region: 'China', amount: 1 })).toContain(
      'without',
    )
  })

  it('imagines hands that can honour every pledge', () => {
    const players = [{ hand: times(4, '$10M') }, { hand: ['$50M'] }, rich]
    const game = appeal(table(players), 40).play('pledge', { amount: 50 })
    for (let deal = 0; deal < 50; deal++) {
      const imagined = game.rules.imagine(game.view(2), game.chance)
      expect(imagined.players.map(({ hand }) => cashIn(hand))).toEqual([40, 50, 60])
    }
  })

  it('has a standing order to pledge nothing where one has no office', () => {
    const follow = (game) => orders(game.setup).follow({ id: 'no-foreign-aid' }, appeal(game, 10).view(1))
    expect(follow(table([rich, { ...rich, offices: ['India'] }]))).toEqual({ type: 'pledge', amount: 0 })
    expect(follow(table([rich, rich]))).toBeNull()
  })
})
