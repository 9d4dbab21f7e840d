import { afterEach, describe, expect, it, vi } from 'vitest'
import { range } from '../../src-main/engine/lists.ts'
import { listBackups } from '../../src-main/saves/backups.ts'
import { seedCampaign } from '../support/seed-campaign.ts'
import { seedRecord } from '../support/seed-save.ts'
import { testHost } from '../support/test-host.ts'

const record = seedRecord({ game: 'globalization' })
const ids = async (page, list) => (await page.ask(list)).map(({ id }) => id)
const setDay = (day) => vi.setSystemTime(new Date(2026, 2, 1 + day, 12))
afterEach(() => vi.useRealTimers())

describe.each([
  ['ahead', 365],
  ['behind', -365],
])('with the clock a year %s for one launch', (_, wrong) => {
  it('lists and backups keep the order of play', async () => {
    const { dataDir, saves, connect, maintenance } = testHost()
    const [games, campaigns, dates] = [[], [], []]
    for (const day of [0, wrong, 0]) {
      setDay(day)
      campaigns.unshift(seedCampaign(dataDir, { games: ['globalization', 'globalization'], played: 0 }))
      games.unshift(saves.slots.add(record).id)
      dates.unshift(Date.now())
      await maintenance.tidy()
    }
    const page = connect()
    expect(await ids(page, 'saves.list')).toEqual(games)
    expect(await ids(page, 'campaigns.list')).toEqual(campaigns)
    expect(listBackups(dataDir).map(({ takenAt }) => takenAt)).toEqual(dates)

    setDay(wrong)
    await page.ask('saves.delete', { id: games[0], deleted: true })
    await page.ask('campaigns.play', { id: campaigns[2] })
    setDay(0)
    expect(await ids(page, 'campaigns.list')).toEqual([campaigns[2], campaigns[0], campaigns[1]])
    await page.ask('campaigns.delete', { id: campaigns[2], deleted: true })
    expect(await ids(page, 'saves.deleted')).toEqual([campaigns[2], games[0]])
  })

  it.each([0, 12, 30])(
    'on day %i, a deleted game lasts 30 days, and then goes with its guests',
    async (badDay) => {
      const { saves, connect, maintenance } = testHost()
      const [kept, id] = [1, 2].map(() => saves.slots.add(record).id)
      for (const game of [kept, id]) saves.guests.putClaims(game, { 1: { id: 'digest', name: 'Ann' } })
      const page = connect()
      const launchOn = (day) => (setDay(day), maintenance.tidy())
      await launchOn(badDay === 0 ? wrong : 0)
      await page.ask('saves.delete', { id, deleted: true })
      for (const day of range(31)) {
        await launchOn(day)
        if (day === badDay && day > 0) await launchOn(wrong).then(() => launchOn(day))
      }
      expect(await ids(page, 'saves.deleted')).toEqual([id])

      for (const day of [31, 32]) await launchOn(day)
      expect(await ids(page, 'saves.deleted')).toEqual([])
      expect(saves.db.rows('SELECT slot FROM snapshots')).toEqual([{ slot: kept }])
      expect([kept, id].map((game) => saves.guests.claims(game)[1]?.name)).toEqual(['Ann', undefined])
    },
  )
})
