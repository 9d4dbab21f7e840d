import { describe, expect, it } from 'vitest'
import { info } from '../../../../src-main/games/globalization/info.ts'
import { REGIONS } from '../../../../src-main/games/globalization/content/regions.ts'
import { CHINA, company, scenario, times } from '../scenario.ts'
import { botsFor, moveOf, tournament, winShare } from './players.ts'

describe('Easy', () => {
  it('beats Random in at least 85% of games', () => {
    expect(winShare(['easy', 'random'], 60)).toBeGreaterThanOrEqual(0.85)
  })

  it('wins 15% to 35% against Normal', () => {
    const share = winShare(['easy', 'normal'], 200)
    expect(share).toBeGreaterThanOrEqual(0.15)
    expect(share).toBeLessThanOrEqual(0.35)
  })
})

describe('Hard', () => {
  it('wins at least 60% against one Normal, even without search', () => {
    expect(winShare(['hard', 'normal'], 200)).toBeGreaterThanOrEqual(0.6)
  })

  it('wins 1.5 times its share among three Normals, even without search', () => {
    expect(winShare(['hard', ...times(3, 'normal')], 200)).toBeGreaterThanOrEqual(0.375)
  })

  it('searches legally under every optional rule at once', () => {
    const rules = info.rules.map(({ id }) => id)
    const games = tournament(['hard', 'normal', 'easy'], 2, { rules, effort: 0.05 })
    expect(games.map(({ result }) => result.playedOut)).toEqual([true, true])
  })

  it('takes back the public company that completes a rival’s region, and not the dearer one', () => {
    const game = scenario({
      players: [{ offices: ['Europe'], hand: ['Broker'] }, { companies: CHINA.slice(0, 3) }],
      publicBy: { 'Shanghai Quality Goods': 0, Energisimo: 0 },
      shortCompanyDeck: true,
    })
    expect(moveOf('hard', game)).toMatchObject({ type: 'broker', company: company('Shanghai Quality Goods') })
  })

  it('buys a company that opens the way to the knock, though its cards then score and are no longer idle', () => {
    const companies = [
      'Loco Motors',
      'Agrivation',
      'Brazillion to One',
      'Buenos Airwaves',
      'Lima Bean Counters',
    ]
    const cash = ['$50M', ...times(7, '$10M'), ...times(15, '$5M'), ...times(7, '$1M')]
    const hand = [...cash, 'Broker', 'Lawyer', 'Patent', 'Ad Campaign', 'Trade Secret', 'Synergy']
    const game = scenario({
      players: [
        { companies, offices: REGIONS.slice(0, 4), hand, debt: 214 },
        { companies: ['Read Sea Press'] },
      ],
      publicBy: { 'Chennai Help You': 1, 'Finnish Products': 0 },
      factories: ['Loco Motors', 'Agrivation'],
      companyDeck: ['Energisimo'],
      round: 4,
    }).play('privateAuction', { card: 'Lawyer' })
    expect(moveOf('hard', game).type).toBe('buy')
  })

  it('has no work for a decision with one good answer', () => {
    const game = scenario({ players: [{ companies: ['Babyloans'], hand: ['$50M'] }] }).beginTurn()
    expect(botsFor(game).hard.plan(game.view(0))).toMatchObject({ moves: [{ type: 'payExpenses' }], work: 0 })
  })

  it('searches while one IPO could clear its debt, and trusts its weights beyond that', () => {
    const [light, deep] = [20, 200].map((debt) => {
      const game = scenario({ players: [{ companies: CHINA, debt }] })
      return botsFor(game).hard.plan(game.view(0)).work
    })
    expect(light).toBeGreaterThan(0)
    expect(deep).toBe(0)
  })
})

describe('Normals', () => {
  it('end at least 90% of long games with a knock', () => {
    const games = tournament(times(4, 'normal'), 30, { rules: ['long-game'] })
    expect(games.filter(({ result }) => result.playedOut).length / 30).toBeGreaterThanOrEqual(0.9)
  })
})
