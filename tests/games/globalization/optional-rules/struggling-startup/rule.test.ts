import { describe, expect, it } from 'vitest'
import { SeededChance } from '../../../../../src-main/engine/chance.ts'
import { range } from '../../../../../src-main/engine/lists.ts'
import { rules } from '../../../../../src-main/games/globalization/rules/index.ts'
import { setupFor } from '../../scenario.ts'

const game = rules(setupFor(4, ['struggling-startup']))
const deals = range(60).map((seed) => game.setup(SeededChance.from(String(seed)), null))

describe('Struggling Startup', () => {
  it('deals 15 cards and no company', () => {
    for (const state of deals) {
      const { players, unseenCompanyCount } = game.view(state, 'spectator')
      expect(players).toMatchObject(Array(4).fill({ handSize: 15, companies: [], debt: 0 }))
      expect([unseenCompanyCount, state.stage.name, game.toAct(state)]).toEqual([
        36,
        'transactions',
        state.first,
      ])
    }
  })

  it('gives each an office in a different region, which sets the initial market', () => {
    for (const { players } of deals) {
      expect(new Set(players.flatMap(({ offices }) => offices)).size).toBe(4)
      for (const { offices, market } of players) expect([Math.floor(offices[0] / 3)]).toEqual([market])
    }
  })

  it('leaves the regions and the first player to chance', () => {
    expect(new Set(deals.map(({ players }) => players[0].offices[0])).size).toBe(9)
    expect(new Set(deals.map(({ first }) => first)).size).toBe(4)
  })
})
