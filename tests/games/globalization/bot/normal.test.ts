import { describe, expect, it } from 'vitest'
import { range } from '../../../../src-main/engine/lists.ts'
import { REGIONS } from '../../../../src-main/games/globalization/content/regions.ts'
import { playOut } from '../play-out.ts'
import { CHINA, company, scenario, times } from '../scenario.ts'
import { moveOf, transact, winShare } from './players.ts'

describe('Normal', () => {
  it('beats Random in at least 95% of two-player games', () => {
    expect(winShare(['normal', 'random'], 60)).toBeGreaterThanOrEqual(0.95)
  })

  it.each([2, 3, 4])(
    'knocks in 98% of games of %i, in a median of 8 rounds, using the whole game',
    (players) => {
      const games = range(50).map((number) =>
        playOut(times(players, 'normal'), `Normals ${players}/${number}`),
      )
      const rounds = games.map((game) => game.rounds).sort((one, other) => one - other)
      expect(games.filter(({ playedOut }) => playedOut).length / 50).toBeGreaterThanOrEqual(0.98)
      expect(rounds[25]).toBeLessThanOrEqual(8)

      const defaults = games.flatMap(({ events }) => events.filter(({ type }) => type === 'defaulted'))
      expect(defaults.length / (50 * players), 'defaults').toBeLessThan(0.12)

      const events = games.flatMap((game) => game.events)
      const moves = ['builtOffice', 'builtFactory', 'sued', 'placedDisaster', 'clearedDisaster', 'wentPublic']
      for (const type of [...moves, 'reclaimed', 'tookOver', 'heldPrivateAuction', 'bid', 'repaid']) {
        expect(events.filter((event) => event.type === type).length, type).toBeGreaterThan(5)
      }
      expect(
        events.filter(({ type, payment }) => type === 'bought' && payment.borrowed > 0).length,
      ).toBeGreaterThan(5)
    },
  )

  it('raises by at least 5 or passes', () => {
    const players = [
      { companies: CHINA.slice(1), hand: ['$50M'] },
      { offices: ['China'], hand: times(4, '$10M') },
    ]
    const game = scenario({ players, turn: 1, companyDeck: [CHINA[0]] }).auction(CHINA[0])
    const { type, amount } = moveOf('normal', game.play('bid', { amount: 31 }))
    expect(type).toBe('bid')
    expect(amount).toBeGreaterThanOrEqual(36)
  })

  it('repays and knocks when it can', () => {
    const companies = [...CHINA, 'Raj to Riches', 'Ural Set Savings']
    const game = scenario({
      players: [{ companies, offices: REGIONS, debt: 30, hand: ['$10M', 'Ad Campaign'] }],
    })
    expect(transact('normal', game).state.knocker).toBe(0)
  })

  it('goes public to clear its debt on its last turn', () => {
    const game = scenario({
      players: [{ companies: ['Babyloans'], debt: 30 }],
      knocker: 1,
      deck: times(12, '$5M'),
    })
    expect(transact('normal', game).debt()).toBe(0)
  })

  it('picks the IPO that is surest to clear that debt', () => {
    // Six average cards would just cover it, and so fail about half the time.
    const game = scenario({
      players: [{ companies: ['Raj to Riches', 'Babyloans'], debt: 27 }],
      knocker: 1,
    })
    expect(moveOf('normal', game)).toEqual({ type: 'goPublic', company: company('Babyloans') })
  })
})
