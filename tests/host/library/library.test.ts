import { describe, expect, it } from 'vitest'
import { seedCampaign } from '../../support/seed-campaign.ts'
import { seedRecord } from '../../support/seed-save.ts'
import { testHost } from '../../support/test-host.ts'

const midGame = { game: 'globalization', players: 3, until: ({ round }) => round === 2 }
const names = async (page, query) => (await page.ask('saves.list', query)).map(({ name }) => name)

describe('saved games', () => {
  it('are listed latest first, in pages, and found by title, player or game in any case', async () => {
    const { saves, connect } = testHost()
    saves.slots.add(seedRecord({ ...midGame, name: '100% Müller' }))
    saves.slots.add(seedRecord({ game: 'global-resolution', name: 'Sunday', names: ['Åsa'] }))
    const page = connect()

    expect(await names(page)).toEqual(['Sunday', '100% Müller'])
    expect(await names(page, { offset: 1, limit: 1 })).toEqual(['100% Müller'])
    expect(await names(page, { search: ' MULLER' })).toEqual(['100% Müller'])
    expect(await names(page, { search: '%' })).toEqual(['100% Müller'])
    expect(await names(page, { search: 'åsa' })).toEqual(['Sunday'])
    expect(await names(page, { search: 'global resolution' })).toEqual(['Sunday'])
    expect(await names(page, { search: "' OR 1=1 --" })).toEqual([])
  })

  it.each([
    ['lodz', 'Łódź'],
    ['soren', 'Søren'],
    ["ada's", 'Ada’s'],
    ['ada’s', "Ada's"],
    ['strasse', 'Straße'],
    ['league  winter', 'Winter league'],
    ['player winter', 'Winter league'],
  ])('are found by "%s" when named "%s"', async (search, name) => {
    const { saves, connect } = testHost()
    for (const each of [name, 'Other']) saves.slots.add(seedRecord({ game: 'globalization', name: each }))
    expect(await names(connect(), { search })).toEqual([name])
  })

  it('are found by the new name of their campaign', async () => {
    const { dataDir, connect } = testHost()
    const id = seedCampaign(dataDir, { games: ['globalization', 'globalization'], played: 1 })
    await connect().ask('campaigns.rename', { id, name: 'Ørsted cup' })
    expect(await names(connect(), { search: 'cup orsted' })).toEqual(['Grand tour (game 1)'])
  })

  it('can be renamed while open, and play goes on', async () => {
    const page = await testHost().seeded(midGame)
    await page.ask('saves.rename', { id: page.update.id, name: 'Takeover' })
    expect(page.update.name).toBe('Takeover')
    await page.act(page.normalMove())
    expect(await names(page, { search: 'takeover' })).toEqual(['Takeover'])
  })

  it('are copied whole, and the copy goes its own way', async () => {
    const host = testHost()
    const page = await host.seeded({ ...midGame, name: 'x'.repeat(80) })
    const { id } = await page.ask('saves.duplicate', { id: page.update.id })
    const original = host.saves.slots.record(page.update.id)
    expect(host.saves.slots.record(id)).toEqual({ ...original, name: `${'x'.repeat(73)} (copy)` })

    await (await host.open(id)).playOn()
    expect(host.saves.slots.record(page.update.id)).toEqual(original)
  })

  it('come back whole after a delete', async () => {
    const host = testHost()
    const page = await host.seeded(midGame)
    const { id } = page.update
    const before = host.saves.slots.record(id)
    const move = page.normalMove()

    await page.ask('saves.delete', { id, deleted: true })
    expect(await names(page)).toEqual([])
    expect(page.update.trouble).toContain('may have been deleted')
    await expect(page.act(move)).rejects.toThrow('may have been deleted')

    await page.ask('saves.delete', { id, deleted: false })
    expect(host.saves.slots.record(id)).toEqual(before)
    expect(page.update.trouble).toBeNull()
  })

  it('travel to another computer, and an import never overwrites', async () => {
    const [here, there] = [testHost(), testHost()]
    const { id } = here.saves.slots.add(seedRecord({ ...midGame, name: '../a:b' }))
    const { name, bytes } = (await here.service.exportFile(id)).value
    const copies = await Promise.all(
      [there, here, here].map(async (host) => [host, (await host.service.importFile(bytes)).value.id]),
    )

    expect(name).toBe('a b.worldstage')
    expect(here.saves.gameList.list()).toHaveLength(3)
    for (const [host, copy] of copies)
      expect(host.saves.slots.record(copy)).toEqual(here.saves.slots.record(id))
  })

  it.each([
    ['an unfinished game of several people', { people: [0, 1] }, 2],
    ['a game against bots alone', {}, 0],
    ['a finished game', { people: [0, 1], until: 'end' }, 0],
  ])('announce copies only where they could show a hand: %s', async (_, table, announcements) => {
    const host = testHost()
    const page = await host.seeded({ ...midGame, ...table })
    await page.ask('saves.duplicate', { id: page.update.id })
    await host.service.exportFile(page.update.id)
    const notes = page.log.filter(({ sentence }) => String(sentence[0]).includes('A copy can show'))
    expect(notes).toHaveLength(announcements)
  })
})
