import { createHash } from 'node:crypto'
import { copyFileSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { databaseIn } from '../../src-main/saves/saves.ts'
import { scratchFolder } from '../support/scratch.ts'
import { testHost } from '../support/test-host.ts'

const fixture = new URL('../fixtures/version-3/worldstage.db', import.meta.url)

it('the database of version 3 has not changed', () => {
  expect(createHash('sha256').update(readFileSync(fixture)).digest('hex').slice(0, 16)).toBe(
    '736ab3ba3c6849ed',
  )
})

it('a database of version 3 opens whole, and its game with a lost turn is finished', async () => {
  const dataDir = scratchFolder()
  copyFileSync(fixture, databaseIn(dataDir))
  const host = testHost({ dataDir })
  const owner = host.connect()
  const games = await owner.ask('saves.list')

  expect(games.map(({ name }) => name)).toEqual(['With a lost turn', 'Spring cup (game 1)'])
  expect(await owner.ask('saves.deleted')).toMatchObject([{ name: 'Thrown out' }])
  expect(await owner.ask('campaigns.list')).toMatchObject([{ page: { name: 'Spring cup' } }])
  expect(await owner.ask('settings.get')).toMatchObject({ name: 'Søren', speed: 'slow' })
  expect(await owner.ask('saves.examine', games[0])).toMatchObject({ damaged: false, lostRounds: [2] })
  expect((await (await host.open(games[0].id)).playOn()).result).not.toBeNull()
})
