import Database from 'better-sqlite3'
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { upgradesOf } from '../../src-main/games/index.ts'
import { Guests } from '../../src-main/saves/guests.ts'
import { Maintenance } from '../../src-main/host/library/maintenance.ts'
import { backUpBeforeUpgrade, listBackups } from '../../src-main/saves/backups.ts'
import { Connection } from '../../src-main/saves/connection.ts'
import { migrations } from '../../src-main/saves/migrations.ts'
import { databaseIn, openSaves } from '../../src-main/saves/saves.ts'
import { scratchFolder } from '../support/scratch.ts'
import { seedRecord, seedSave } from '../support/seed-save.ts'
import { testHost } from '../support/test-host.ts'

const inRound = (wanted) => ({
  game: 'global-resolution',
  until: ({ round, state }) => round === wanted && state.decision.kind === 'convert',
})
const hour = 3_600_000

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

describe('a damaged slot', () => {
  function damage({ saves }, table, id, where = '') {
    const [{ data }] = saves.db.rows(`SELECT data FROM ${table} WHERE slot = ? ${where}`, id)
    data[data.length >> 1] ^= 1
    saves.db.run(`UPDATE ${table} SET data = ? WHERE slot = ? ${where}`, data, id)
  }

  it('stops no other, and goes back to its last good checkpoint', async () => {
    const host = testHost()
    const record = seedRecord(inRound(4))
    const [hurt, sound] = [host.saves.slots.add(record).id, host.saves.slots.add(record).id]
    damage(host, 'snapshots', hurt)
    damage(host, 'rounds', hurt, 'AND round = 4')
    const page = await host.open(sound)

    await expect(host.open(hurt)).rejects.toThrow('damaged')
    expect(await page.ask('saves.list')).toHaveLength(2)
    expect(await page.ask('saves.examine', { id: hurt })).toEqual({ damaged: true, checkpoint: 3 })
    await expect(page.ask('saves.repair', { id: sound })).rejects.toThrow('not damaged')

    await page.ask('saves.repair', { id: hurt })
    expect(host.saves.slots.load(hurt).snapshot.state).toEqual(record.rounds[2].checkpoint.state)
    expect((await (await host.open(hurt)).playOn()).result).not.toBeNull()
    expect(await page.ask('saves.examine', { id: hurt })).toEqual({ damaged: false, checkpoint: null })
  })

  it('can still be finished when only its early history is hurt', async () => {
    const host = testHost()
    const { id } = host.saves.slots.add(seedRecord(inRound(19)))
    damage(host, 'rounds', id, 'AND round = 2')
    const { result } = await (await host.open(id)).playOn()
    expect(result.scorecards[0].lines).toEqual([{ label: 'Total', amount: result.scores[0] }])
  })
})

describe('a damaged database', () => {
  it.each([
    ['its header', 0],
    ['a page inside it', 4096 * 3],
  ])('hurt in %s is set aside, and the newest backup is offered', async (_, place) => {
    const before = testHost()
    const { dataDir } = before
    const { id } = before.saves.slots.add(seedRecord(inRound(3)))
    const record = before.saves.slots.record(id)
    await new Maintenance(before.saves, () => {}).tidy(Date.now())
    await before.service.close()
    const broken = readFileSync(databaseIn(dataDir)).fill(0xab, place, place + 4096)
    writeFileSync(databaseIn(dataDir), broken)

    const after = testHost({ dataDir })
    const page = after.connect()
    const { setAside, backup } = await page.ask('recovery.get')
    expect(readFileSync(databaseIn(setAside)).equals(broken)).toBe(true)
    expect(backup).toEqual(listBackups(dataDir)[0])

    after.saves.slots.add(seedRecord(inRound(1)))
    expect(await page.ask('recovery.restore')).toEqual({ games: 1 })
    expect(after.saves.slots.record(id)).toEqual(record)
    expect(await page.ask('saves.list')).toHaveLength(2)
    expect(await page.ask('recovery.get')).toBeNull()
  })
})

describe('maintenance', () => {
  it('keeps three backups, an hour or more apart, and takes none when nothing changed', async () => {
    const { saves, dataDir } = testHost()
    const maintenance = new Maintenance(saves, () => {})
    saves.slots.add(seedRecord(inRound(1)))
    const start = Date.now() - 10 * hour
    for (const hours of [0, 1, 1.5, 2, 3, 11, 13]) await maintenance.tidy(start + hours * hour)
    expect(listBackups(dataDir).map(({ takenAt }) => (takenAt - start) / hour)).toEqual([11, 3, 2])
  })

  it('clears the half-made backup of a process that was killed, and spares one in hand', async () => {
    const { saves, dataDir } = testHost()
    saves.slots.add(seedRecord(inRound(1)))
    const folder = join(dataDir, 'backups')
    mkdirSync(folder)
    for (const name of ['partial-killed.db', 'partial-busy.db']) writeFileSync(join(folder, name), 'half')
    const now = Date.now()
    utimesSync(join(folder, 'partial-killed.db'), new Date(now - 2 * hour), new Date(now - 2 * hour))
    await new Maintenance(saves, () => {}).tidy(now)
    expect(readdirSync(folder).sort()).toEqual(['partial-busy.db', `worldstage-${now}.db`])
  })

  it('clears a deleted game after 30 days', async () => {
    const { saves } = testHost()
    const { id } = saves.slots.add(seedRecord(inRound(1)))
    saves.gameList.setDeleted(id, true)
    const rowsAfter = async (days) => {
      await new Maintenance(saves, () => {}).tidy(Date.now() + days * 24 * hour)
      return saves.db.rows('SELECT slot FROM rounds').length
    }
    expect([await rowsAfter(29), await rowsAfter(31)]).toEqual([1, 0])
  })

  it('forgets who held the seats of a game or campaign that it clears, and of no other', async () => {
    const { saves } = testHost()
    const book = new Guests(saves.preferences)
    const [kept, game] = [1, 2].map(() => saves.slots.add(seedRecord(inRound(1))).id)
    const campaign = saves.campaigns.add({})
    const ids = [kept, game, campaign]
    for (const id of ids) book.putClaims(id, { 1: { id: 'digest', name: 'Ann' } })
    saves.gameList.setDeleted(game, true)
    saves.campaigns.setDeleted(campaign, true)
    const holdersAfter = async (days) => {
      await new Maintenance(saves, () => {}).tidy(Date.now() + days * 24 * hour)
      return ids.map((id) => book.claims(id)[1]?.name)
    }
    expect(await holdersAfter(29)).toEqual(['Ann', 'Ann', 'Ann'])
    expect(await holdersAfter(31)).toEqual(['Ann', undefined, undefined])
  })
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
