import { describe, expect, it } from 'vitest'
import { globalization } from '../../../../../src-main/games/globalization/index.ts'
import { LEVELS, transact } from '../../bot/players.ts'
import { names, textOf } from '../../present/positions.ts'
import { CHINA, scenario, times } from '../../scenario.ts'

const RULES = ['defaulters-play-on']

/** Seat 0 has knocked. Seat 1 draws 14 cards of $1M against expenses of 70, and then come cards of $10M. */
const defaulted = (rules = RULES, debt = 0, table = {}) =>
  scenario({
    rules,
    knocker: 0,
    players: [
      { offices: ['Europe'] },
      { companies: CHINA, offices: ['China', 'India'], debt },
      { offices: ['India'], hand: ['$50M'] },
    ],
    deck: [...times(14, '$1M'), ...times(12, '$10M')],
    companyDeck: ['Raj to Riches', 'Babyloans', 'Agrivation', 'Simply Assam Harvests'],
    ...table,
  }).beginTurn(1)

describe('a player who cannot meet final expenses', () => {
  it('pays what they have, owes no more, and plays the turn', () => {
    const game = defaulted()
    expect(game.last('defaulted')).toMatchObject({ seat: 1, owed: 70, paid: 14 })
    expect([game.stage, game.toAct, game.cash(1), game.debt(1)]).toEqual(['transactions', 1, 0, 0])
    expect(game.refusal('buildOffice', { region: 'Russia' })).toContain('no loans')
    expect(defaulted([]).toAct).toBe(2)
  })

  it('holds an auction, and may bid in it and in a later one', () => {
    const game = defaulted().play('goPublic', { company: 'Kung Pow Cotton' }).auction('Raj to Riches')
    game.play('bid', { amount: 60 }).play('pass').play('payBid')
    expect(game.companies(1)).toContain('Raj to Riches')
    game.auction('Simply Assam Harvests').play('pass')
    expect([game.stage, game.toAct]).toEqual(['bidding', 1])
  })

  it('cannot win, however rich', () => {
    const { winners, scores } = defaulted().endTurn().endTurn().result
    expect(scores[1]).toBe(Math.max(...scores))
    expect(winners).toEqual([0])
  })

  it('is asked to pledge, under Disaster Relief', () => {
    const game = defaulted([...RULES, 'disaster-relief'], 0, { disasters: ['Africa'] })
    game
      .play('goPublic', { company: 'Kung Pow Cotton' })
      .endTurn()
      .play('appeal', { region: 'Africa', amount: 0 })
    expect([game.stage, game.toAct]).toEqual(['appeal', 1])
  })

  it('is told so, and is not urged to repay for a win', () => {
    const game = defaulted(RULES, 5).play('goPublic', { company: 'Kung Pow Cotton' })
    const presenter = globalization.present(game.setup)
    const [view, audience] = [game.view(1), { viewer: 1, names }]
    expect(textOf(presenter.describe(game.last('defaulted'), { viewer: 0, names }).sentence)).toBe(
      'Sam pays only $14M of $70M in expenses, and so cannot win, but plays on.',
    )
    expect(textOf(presenter.prompt(view, audience).notes[0])).toContain('you cannot win, but you play on')
    expect(presenter.preview(view, { type: 'endTransactions' }, audience).warning).toBeUndefined()
    expect(
      globalization.bots(game.setup).hard.reason(view, { type: 'repay', amount: 5, spend: [] }),
    ).toContain('you cannot win')
  })

  it.each(LEVELS)('makes the most of the turn, as %s', (level) => {
    const game = defaulted()
    const before = game.netWorth(1)
    expect(transact(level, game).stage).toBe('choosing')
    expect(game.netWorth(1)).toBeGreaterThanOrEqual(before)
  })
})
