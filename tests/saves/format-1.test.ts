import Database from 'better-sqlite3'
import { createHash } from 'node:crypto'
import { copyFileSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { databaseIn } from '../../src-main/saves/saves.ts'
import { scratchFolder } from '../support/scratch.ts'
import { testHost } from '../support/test-host.ts'

const fixture = (name: string) => new URL(`../fixtures/format-1/${name}`, import.meta.url)

/** These stand for what people have stored. A later format gets a folder of its own, and a migration. */
const digests = {
  'auction.worldstage': '989bdb5488931709',
  'campaign.worldstage': '472fd9ff8f8abee6',
  'crises.worldstage': 'c84839338d67f2e3',
  'trade.worldstage': 'a7a0e1464834e8fb',
  'worldstage.db': '07edc4e77f553f4e',
}

const paused = [
  {
    file: 'auction',
    name: 'In an auction',
    kind: 'bidding',
    standings: [40, 150, 963],
    holds: 'Zoë’s Motors',
    rules: ['streamlining', 'disaster-relief'],
  },
  {
    file: 'trade',
    name: 'In a trade',
    kind: 'confirm',
    standings: [312, 210, 221],
    holds: 'Turn 10 of 10',
    rules: ['short-game'],
  },
  {
    file: 'crises',
    name: 'In a chain of crises',
    kind: 'living',
    standings: [496, 418],
    holds: '3 more this phase',
    rules: [],
  },
]

function storedHost() {
  const dataDir = scratchFolder()
  copyFileSync(fixture('worldstage.db'), databaseIn(dataDir))
  return testHost({ dataDir })
}

const sources = {
  database: async (_file: string, name: string) => {
    const host = storedHost()
    const campaign = host.saves.campaigns.list().find(({ id }) => host.saves.campaigns.load(id).name === name)
    return { host, id: (campaign ?? host.saves.gameList.list({ search: name })[0]).id }
  },
  export: async (file: string) => {
    const host = testHost()
    return { host, id: (await host.service.importFile(readFileSync(fixture(`${file}.worldstage`)))).value.id }
  },
}

it.each(Object.entries(digests))('%s has not changed', (name, digest) => {
  expect(
    createHash('sha256')
      .update(readFileSync(fixture(name)))
      .digest('hex')
      .slice(0, 16),
  ).toBe(digest)
})

it('a database in format 1 keeps its settings', async () => {
  expect(await storedHost().connect().ask('settings.get')).toMatchObject({ name: 'Zoë', speed: 'slow' })
})

it('a database in format 1 is searched as a new one is', async () => {
  const dataDir = scratchFolder()
  copyFileSync(fixture('worldstage.db'), databaseIn(dataDir))
  const old = new Database(databaseIn(dataDir))
  // As that release folded a name.
  old.exec("UPDATE slots SET name = 'Łódź’s', search = 'łodz’s' WHERE name = 'In a trade'")
  old.close()
  const found = await testHost({ dataDir }).connect().ask('saves.list', { search: "lodz's" })
  expect(found).toMatchObject([{ name: 'Łódź’s' }])
})

describe.each(Object.entries(sources))('from the %s in format 1', (_, load) => {
  it.each(paused)(
    'the game paused $name opens whole, and is finished',
    async ({ file, name, kind, standings, holds, rules }) => {
      const { host, id } = await load(file, name)
      const page = await host.open(id)
      expect(await page.ask('saves.examine', { id })).toMatchObject({ damaged: false })
      expect(page.update).toMatchObject({ name, rules, decision: { kind } })
      expect(page.update.course.at(-1)).toEqual(standings)
      expect(JSON.stringify(page.update)).toContain(holds)
      expect(page.update.orders.some(({ on }) => on)).toBe(file === 'crises')
      expect((await page.playOn()).result.winners.length).toBeGreaterThan(0)
      expect(host.reports).toEqual([])
    },
  )

  it('the campaign keeps its points, and is finished', async () => {
    const { host, id } = await load('campaign', 'Winter league')
    const owner = host.connect()
    expect((await owner.ask('campaigns.get', { id })).players).toMatchObject([
      { name: 'Zoë', points: 0 },
      { points: 1 },
    ])
    await (await host.open((await owner.ask('campaigns.play', { id })).id)).playOn()
    expect((await owner.ask('campaigns.get', { id })).next.kind).toBe('over')
  })
})
