import Database from 'better-sqlite3'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { upgradesOf } from '../../src-main/games/index.ts'
import { backUpBeforeUpgrade } from '../../src-main/saves/backups.ts'
import { Connection } from '../../src-main/saves/connection.ts'
import { migrations } from '../../src-main/saves/migrations.ts'
import { databaseIn, openSaves } from '../../src-main/saves/saves.ts'
import { scratchFolder } from '../support/scratch.ts'
import { seedSave } from '../support/seed-save.ts'
import { testHost } from '../support/test-host.ts'

const inRound = (wanted) => ({
  game: 'global-resolution',
  until: ({ round, state }) => round === wanted && state.decision.kind === 'convert',
})

describe('when the disk refuses', () => {
  const faults = [
    ['is read-only', 'query_only = ON', 'query_only = OFF', 'cannot be written to'],
    ['is full', 'max_page_count = 1', 'max_page_count = 1000000', 'disk is full'],
  ]

  it.each(faults)(
    'because it %s, play stops as it was and goes on once mended',
    async (_, fault, cure, words) => {
      const host = testHost()
      const page = await host.seeded(inRound(1))
      host.saves.db.sqlite.pragma(fault)
      const refusal = await page.playOn().then(({ trouble }) => trouble, String)

      expect(refusal).toContain(words)
      expect(page.stored.revision).toBe(page.update.revision)
      host.saves.db.sqlite.pragma(cure)
      await page.ask('table.retry')
      const unbroken = await testHost().seeded(inRound(1))
      const inRoundFour = (at) => () => at.stored.round === 4
      await page.playOn(inRoundFour(page))
      await unbroken.playOn(inRoundFour(unbroken))
      expect(page.stored.state).toEqual(unbroken.stored.state)
    },
  )

  it("a bot's move, the table says so and waits", async () => {
    const host = testHost()
    const page = await host.seeded(inRound(1))
    await page.act({ type: 'pass' })
    host.saves.db.sqlite.pragma('query_only = ON')
    expect((await page.asked()).trouble).toContain('cannot be written to')

    host.saves.db.sqlite.pragma('query_only = OFF')
    await page.ask('table.retry')
    expect((await page.asked()).decision).not.toBeNull()
  })
})

describe('two processes on one data folder', () => {
  it('never overwrite a newer state, and the slower one catches up', async () => {
    const first = testHost()
    const one = await first.seeded(inRound(1))
    const other = await testHost({ dataDir: first.dataDir }).open(one.update.id)
    await one.playOn(() => one.stored.round === 2)
    const newer = one.stored

    await expect(other.act({ type: 'pass' })).rejects.toThrow('moved on in another window')
    expect(other.stored).toEqual(newer)
    expect(other.update.revision).toBe(newer.revision)
  })
})

it('a commit reaches the disk itself, on macOS too', () => {
  const { sqlite } = testHost().saves.db
  const pragmas = ['journal_mode', 'synchronous', 'fullfsync', 'checkpoint_fullfsync', 'foreign_keys']
  expect(pragmas.map((name) => sqlite.pragma(name, { simple: true }))).toEqual(['wal', 2, 1, 1, 1])
})

describe('migrations', () => {
  const versionOf = (file) => {
    const db = new Database(file)
    const found = [db.pragma('user_version', { simple: true }), db.prepare('SELECT * FROM slots').get()]
    db.close()
    return { version: found[0], columns: Object.keys(found[1]) }
  }

  function upgraded(step) {
    const dataDir = scratchFolder()
    seedSave(dataDir, inRound(1))
    const db = new Connection(databaseIn(dataDir))
    const upgrade = () => {
      try {
        db.upgrade((version) => backUpBeforeUpgrade(db, dataDir, version), [...migrations, step])
      } finally {
        db.close()
      }
    }
    return { dataDir, upgrade }
  }

  it('follow a backup', () => {
    const { dataDir, upgrade } = upgraded('ALTER TABLE slots ADD COLUMN stars INTEGER')
    upgrade()
    const [backup] = readdirSync(join(dataDir, 'backups'))
    expect(versionOf(databaseIn(dataDir)).columns).toContain('stars')
    expect(versionOf(databaseIn(dataDir)).version).toBe(migrations.length + 1)
    expect(versionOf(join(dataDir, 'backups', backup)).columns).not.toContain('stars')
  })

  it('change nothing when one fails half way', () => {
    const { dataDir, upgrade } = upgraded(
      'ALTER TABLE slots ADD COLUMN stars INTEGER; DROP TABLE nothing_here',
    )
    const before = versionOf(databaseIn(dataDir))
    expect(upgrade).toThrow('no such table')
    expect(versionOf(databaseIn(dataDir))).toEqual(before)
  })

  it('refuse data from a newer version, and leave it untouched', () => {
    const { dataDir, upgrade } = upgraded('ALTER TABLE slots ADD COLUMN stars INTEGER')
    upgrade()
    const before = readFileSync(databaseIn(dataDir))
    expect(() => openSaves(dataDir, upgradesOf)).toThrow('from a newer Worldstage')
    expect(readFileSync(databaseIn(dataDir)).equals(before)).toBe(true)
  })
})
