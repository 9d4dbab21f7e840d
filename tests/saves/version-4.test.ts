import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { databaseIn } from '../../src-main/saves/saves.ts'
import { scratchFolder } from '../support/scratch.ts'
import { testHost } from '../support/test-host.ts'

const [database, file] = ['worldstage.db', 'career.worldstage'].map((name) =>
  readFileSync(new URL(`../fixtures/version-4/${name}`, import.meta.url)),
)

const games = [
  { name: 'Left to the AI', marks: ['aided'] },
  { name: 'The Gulf War', medal: 'silver' },
  { name: 'Erased long ago', cost: 38 },
]

it('the files of version 4 have not changed', () => {
  const digests = [database, file].map((bytes) =>
    createHash('sha256').update(bytes).digest('hex').slice(0, 16),
  )
  expect(digests).toEqual(['17880896c1e67c80', '3fe289c0c3e3df1f'])
})

it('a database of version 4 keeps its career, and a copy of its game is not counted again', async () => {
  const dataDir = scratchFolder()
  writeFileSync(databaseIn(dataDir), database)
  const owner = testHost({ dataDir }).connect()
  await owner.ask('saves.duplicate', (await owner.ask('saves.list'))[0])
  expect(await owner.ask('career.games', { name: 'Ada' })).toMatchObject(games)
})

it('the career that it exported is imported whole', async () => {
  const host = testHost()
  await host.service.importFile(file)
  expect(await host.connect().ask('career.games', { name: 'Ada' })).toMatchObject(games)
})
