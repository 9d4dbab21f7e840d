import { describe, expect, it } from 'vitest'
import { REGIONS } from '../../../../../src-main/games/globalization/content/regions.ts'
import { company, scenario, times } from '../../scenario.ts'
import { LEVELS, moveOf, transact } from '../../bot/players.ts'

const large = { companies: ['Babyloans', 'Agrivation', 'Dakar Radio'], offices: ['Europe'] }
const alsoLarge = { companies: ['Tech Sapporo', 'Finnish Products', 'Calgary Burners'], offices: ['Europe'] }
const unhurt = { companies: ['Tech Sapporo'], hand: times(10, '$10M') }
const rich = ['$50M', ...times(12, '$10M')]

const stricken = (...players) => scenario({ rules: ['disaster-relief'], players, disasters: ['Europe'] })
const appealed = (game, amount) => game.play('appeal', { region: 'Europe', amount })

describe.each(LEVELS)('under Disaster Relief, %s', (level) => {
  it('pays to restore a large draw', () => {
    const factories = large.companies
    const game = scenario({
      rules: ['disaster-relief'],
      players: [{ ...large, offices: REGIONS, hand: rich }, unhurt],
      disasters: ['Europe'],
      factories,
    })
    // With its IPO behind it, the draw is as large as it looks.
    game.state.turn.wentPublic = company('Lima Bean Counters')
    expect(transact(level, game).all('relieved')).toHaveLength(1)
  })

  it('makes no appeal for a small draw', () => {
    const game = stricken({ companies: ['English Channel 2'], hand: rich }, unhurt)
    expect(transact(level, game).all('appealed')).toEqual([])
  })

  it('makes no appeal that nobody has cause to join', () => {
    const game = stricken({ ...large, hand: times(4, '$10M') }, unhurt)
    expect(moveOf(level, game).type).not.toBe('appeal')
  })

  it('makes up the price when it suffers too', () => {
    const game = stricken(
      { companies: ['English Channel 2'], hand: times(7, '$10M') },
      { ...alsoLarge, hand: rich },
    )
    expect(moveOf(level, appealed(game, 70))).toEqual({ type: 'pledge', amount: 30 })
  })

  it('gives nothing to relieve only a rival', () => {
    const game = stricken({ ...large, hand: rich }, unhurt)
    expect(moveOf(level, appealed(game, 95))).toEqual({ type: 'pledge', amount: 0 })
  })
})
