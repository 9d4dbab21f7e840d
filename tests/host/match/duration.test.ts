import { describe, expect, it } from 'vitest'
import { games } from '../../../src-main/games/index.ts'
import { testHost } from '../../support/test-host.ts'

const onPhones = [{ bot: null }, { bot: null, lan: true }]

async function minutes(asked) {
  return (await testHost().connect().ask('games.duration', asked)).minutes
}

describe('how long a game takes', () => {
  it.each(games.map(({ info }) => info))(
    'is less for an evening of $name',
    async ({ id, evenStart, evening }) => {
      const table = { game: id, seats: onPhones }
      const short = await minutes({ ...table, rules: [evenStart, ...evening.rules], length: evening.length })
      expect(short).toBeLessThan(await minutes(table))
    },
  )

  it('is more where people fill in their sheets at one desktop', async () => {
    const table = { game: 'global-resolution', rules: ['short-game'] }
    const atOnce = await minutes({ ...table, seats: onPhones })
    // Ten agendas, at a minute and a half each.
    expect(atOnce).toBeGreaterThanOrEqual(15)
    const inTurn = await minutes({ ...table, seats: [{ bot: null }, { bot: null }] })
    expect(inTurn).toBeGreaterThanOrEqual(atOnce + 15)
  })
})
