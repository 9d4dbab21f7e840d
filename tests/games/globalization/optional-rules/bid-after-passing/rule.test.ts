import { describe, expect, it } from 'vitest'
import { globalization } from '../../../../../src-main/games/globalization/index.ts'
import { LEVELS, tournament } from '../../bot/players.ts'
import { factsOf, names, textOf } from '../../present/positions.ts'
import { scenario } from '../../scenario.ts'

const RULES = ['bid-after-passing']
const PASS = { type: 'pass' }
const bidder = { offices: ['China'], hand: ['$10M', '$10M', '$10M', '$10M'] }

/** Three may bid for a company worth 30. A fourth has no office there. */
const selling = (rules = RULES) =>
  scenario({
    rules,
    players: [bidder, bidder, bidder, { offices: ['Europe'] }],
    companyDeck: ['Kung Pow Cotton'],
  }).auction('Kung Pow Cotton')

describe('the auction', () => {
  it('asks a player who passed again after a bid, and lets them win', () => {
    const play = (rules) => selling(rules).play('pass').play('bid', { amount: 30 }).play('pass')
    expect(play([]).stage).toBe('paying')
    const game = play(RULES)
    expect([game.stage, game.toAct]).toEqual(['bidding', 0])
    expect(game.refusal('bid', { amount: 30 })).toBe('The lowest bid is $31M.')
    game.play('bid', { amount: 31 }).play('pass').play('pass').play('payBid')
    expect(game.companies(0)).toEqual(['Kung Pow Cotton'])
    expect(game.all('passed').map(({ seat }) => seat)).toEqual([0, 2, 1, 2])
  })

  it('ends when all but the high bidder have passed in a row', () => {
    const game = selling().play('pass').play('bid', { amount: 30 }).play('pass').play('pass')
    expect(game.state.stage).toMatchObject({ name: 'paying', winner: 1, price: 30 })
  })

  it('leaves the company unsold when all pass before any bid', () => {
    expect(selling().play('pass').play('pass').play('pass').all('unsold')).toHaveLength(1)
  })
})

describe('the table', () => {
  const audience = (viewer) => ({ viewer, names })

  it('is told what a pass does, with or without a hand on show', () => {
    const game = selling()
    const told = () =>
      [
        globalization.present(game.setup).preview(game.view(game.toAct), PASS, audience(game.toAct)),
        globalization.sharedBoard(game.setup).preview(game.view('spectator'), PASS, audience('spectator')),
      ].map((preview) => factsOf(preview).Then)
    const { notes } = globalization
      .sharedBoard(game.setup)
      .prompt(game.view('spectator'), audience('spectator'))
    expect(textOf(notes.at(-1))).toContain('A pass is not final')
    expect(told()).toEqual(Array(2).fill('you are asked again if someone bids'))
    game.play('bid', { amount: 30 }).play('pass')
    expect(told()).toEqual(Array(2).fill('the auction ends'))
  })

  it('can stay out of one auction by a standing order', () => {
    const game = selling()
    const presenter = globalization.present(game.setup)
    const { follow, label, lapsed } = globalization.orders(game.setup)
    const { action } = presenter.prompt(game.view(0), audience(0)).options.at(-1)
    const { order } = presenter.preview(game.view(0), action, audience(0)).keep
    expect(label(order)).toBe('Pass on Kung Pow Cotton')
    game.play('pass').play('bid', { amount: 30 }).play('pass')
    expect(follow(order, game.view(0))).toEqual(PASS)
    expect(lapsed(order, game.play('pass').view(0))).toBe(true)
  })
})

it('is played to a knock by every level', () => {
  expect(tournament(LEVELS, 3, { rules: RULES }).map(({ result }) => result.playedOut)).toEqual([
    true,
    true,
    true,
  ])
})
