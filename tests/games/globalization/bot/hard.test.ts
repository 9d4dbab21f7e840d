import { describe, expect, it } from 'vitest'
import { hardWeights } from '../../../../src-main/games/globalization/bot/hard-weights.ts'
import { Judge } from '../../../../src-main/games/globalization/bot/judge.ts'
import { Portfolios } from '../../../../src-main/games/globalization/bot/portfolios.ts'
import { REGIONS } from '../../../../src-main/games/globalization/content/regions.ts'
import { lastRoundOf } from '../../../../src-main/games/globalization/model/queries.ts'
import { CHINA, scenario, times } from '../scenario.ts'
import { botsFor, moveOf, transact } from './players.ts'

describe('in its last turn', () => {
  const lastTurn = (tens) => {
    const own = { offices: REGIONS.slice(0, 3), hand: times(tens, '$10M') }
    return transact('hard', scenario({ players: [own, {}], knocker: 1 })).state.players[0]
  }

  it('builds the six offices that make Global Presence, though none pays alone', () => {
    expect(lastTurn(12).offices).toHaveLength(9)
  })

  it('does not set out on them when it cannot pay for all', () => {
    expect(lastTurn(11).offices.length).toBeLessThan(6)
  })
})

describe('far behind a rival', () => {
  const media = [
    'English Channel 2',
    'Buenos Airwaves',
    'Dakar Radio',
    'Read Sea Press',
    'Lena Closer Studios',
  ]
  const behind = ({ debt = 0, round = 1 }) => {
    const game = scenario({
      players: [
        { companies: [...CHINA, 'Raj to Riches', 'Ural Set Savings'], offices: REGIONS, hand: ['$50M'] },
        { companies: [...media, "G'Day Media", 'Babyloans', 'Agrivation'], offices: REGIONS, debt },
      ],
      round,
    })
    expect(game.netWorth(1) - game.netWorth(0)).toBeGreaterThan(400)
    return game
  }

  it('holds back a knock that would hand it the game, where Normal knocks', () => {
    expect(moveOf('normal', behind({})).type).toBe('knock')
    expect(moveOf('hard', behind({})).type).not.toBe('knock')
  })

  it('knocks if that rival cannot clear its debt in one turn', () => {
    expect(moveOf('hard', behind({ debt: 80 })).type).toBe('knock')
  })

  it('knocks once the game has dragged on, and lets no search talk it out of that', () => {
    const game = behind({ round: 15 })
    expect(botsFor(game).hard.plan(game.view(0))).toEqual({ moves: [{ type: 'knock' }], work: 0 })
  })
})

it('fears a rival more for a hoard of cards that it cannot see', () => {
  const game = scenario({ players: [{}, { hand: times(2, '$10M') }, { hand: times(10, '$10M') }] })
  const { ruleset } = game
  const [plain, hoarder] = new Judge(ruleset, new Portfolios(ruleset), game.view(0), hardWeights(ruleset))
    .rivals
  expect(hoarder.now.netWorth).toBe(plain.now.netWorth)
  expect(hoarder.weight).toBeGreaterThan(plain.weight)
})

it('minds being short of cash as the round limit nears, even with weights that never do', () => {
  const costOfBeingShort = (roundsLeft) => {
    const game = scenario({ players: [{}, {}] })
    const { ruleset, state } = game
    state.round = lastRoundOf(ruleset, state) - roundsLeft
    const carefree = { ...hardWeights(ruleset), earlyDebt: 0, lateDebt: 0, leadersDebt: 0 }
    const worth = (reserve) =>
      new Judge(ruleset, new Portfolios(ruleset), game.view(0), { ...carefree, reserve }).present
    return worth(0) - worth(100)
  }
  expect(costOfBeingShort(10)).toBe(0)
  expect(costOfBeingShort(2)).toBeGreaterThan(0)
})
