import Database from 'better-sqlite3'
import { copyFileSync, cpSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { listBackups } from '../../src-main/saves/backups.ts'
import { Connection } from '../../src-main/saves/connection.ts'
import { databaseIn } from '../../src-main/saves/saves.ts'
import { scratchFolder } from '../support/scratch.ts'
import { seedSave } from '../support/seed-save.ts'
import { testHost } from '../support/test-host.ts'

const game = { game: 'global-resolution' }

// Windows lets nobody move or remove a file that is open.
describe.skipIf(process.platform === 'win32')('when in mid-game the data folder', () => {
  async function midGame(table = {}) {
    const host = testHost({ dataDir: join(scratchFolder(), 'data') })
    const page = await host.seeded({ ...game, ...table })
    await page.playOn(() => page.stored.round === 2)
    const move = () => page.act(page.normalMove())
    return { ...host, page, move, away: `${host.dataDir}-away` }
  }

  it.each([
    ['is removed', (dataDir) => rmSync(dataDir, { recursive: true })],
    ['loses its log', (dataDir) => rmSync(`${databaseIn(dataDir)}-wal`)],
  ])('%s, a move is refused with the cause, and the game can be exported', async (_, accident) => {
    const { dataDir, page, move, service } = await midGame()
    const shown = page.update
    accident(dataDir)
    await expect(move()).rejects.toThrow('data folder has been moved')
    await expect(page.ask('settings.set', { name: 'Ada' })).rejects.toThrow('data folder has been moved')
    expect(page.update).toEqual(shown)
    expect((await service.exportFile(shown.id)).ok).toBe(true)
  })

  it('is replaced by a copy, the next launch finds every move that was accepted', async () => {
    const { dataDir, page, move, service, away } = await midGame()
    const { stored } = page
    cpSync(dataDir, away, { recursive: true })
    rmSync(dataDir, { recursive: true })
    renameSync(away, dataDir)
    await expect(move()).rejects.toThrow('data folder has been moved')
    await service.close()
    expect(testHost({ dataDir }).saves.slots.load(page.update.id).snapshot).toEqual(stored)
  })

  it('has its database copied over in place, every move is refused with the cause', async () => {
    const { dataDir, saves, page, move, maintenance, reports, away } = await midGame()
    copyFileSync(databaseIn(dataDir), away)
    saves.db.emptyLog()
    await page.playOn(() => page.stored.round === 3)
    const shown = page.update
    copyFileSync(away, databaseIn(dataDir))
    await expect(move()).rejects.toThrow('moved, replaced or unplugged')
    await expect(move()).rejects.toThrow('moved, replaced or unplugged')
    expect(page.update).toEqual(shown)

    await maintenance.tidy()
    expect(reports.at(-1)).toContain('could not be backed up')
    expect(listBackups(dataDir)).toEqual([])
  })

  it('is written to by another Worldstage, play goes on', async () => {
    const { dataDir, page, move } = await midGame()
    const { db, preferences } = testHost({ dataDir }).saves
    for (const work of [() => db.emptyLog(), () => preferences.set('large', 'x'.repeat(5e6))]) {
      const [{ revision }, { mtimeMs }] = [page.stored, statSync(databaseIn(dataDir))]
      work()
      expect(statSync(databaseIn(dataDir)).mtimeMs).not.toBe(mtimeMs)
      await move()
      await page.asked()
      expect(page.stored.revision).toBeGreaterThan(revision)
    }
  })

  it('is unplugged, a game of several people can be exported, and they are told once it is back', async () => {
    const { dataDir, page, move, service, away } = await midGame({ people: [0, 1], openHands: true })
    renameSync(dataDir, away)
    const { bytes } = (await service.exportFile(page.update.id)).value
    expect(await testHost().service.importFile(bytes)).toMatchObject({ ok: true })

    renameSync(away, dataDir)
    const { revision } = page.update
    await move()
    await page.playOn((update) => update.revision > revision + 1)
    const told = page.log.filter(({ sentence }) => String(sentence[0]).includes('The host exported'))
    expect(told).toHaveLength(1)
  })

  it('is moved and put back, play goes on', async () => {
    const { dataDir, page, move, away } = await midGame()
    const { revision } = page.update
    renameSync(dataDir, away)
    await expect(move()).rejects.toThrow('Put it back')
    renameSync(away, dataDir)
    await move()
    expect(page.stored.revision).toBeGreaterThan(revision)
  })
})

describe('on a disk that is full at start-up', () => {
  /** SQLite then fails as it opens a file for writing, for want of room for the log's index. */
  function fillDisk() {
    const { upgrade } = Connection.prototype
    const full = vi.spyOn(Connection.prototype, 'upgrade').mockImplementation(function (...input) {
      if (!this.sqlite.memory) throw new Database.SqliteError('disk I/O error', 'SQLITE_IOERR_SHMSIZE')
      upgrade.apply(this, input)
    })
    onTestFinished(() => full.mockRestore())
    return () => full.mockRestore()
  }

  it.each([
    ['of this version', (dataDir) => seedSave(dataDir, game)],
    [
      'of the first release',
      (dataDir) =>
        copyFileSync(new URL('../fixtures/format-1/worldstage.db', import.meta.url), databaseIn(dataDir)),
    ],
  ])('games %s are opened, watched and exported, and play goes on once there is room', async (_, store) => {
    const dataDir = scratchFolder()
    store(dataDir)
    const makeRoom = fillDisk()
    const host = testHost({ dataDir })
    const [{ id }] = await host.connect().ask('saves.list', { finished: false, search: 'global resolution' })
    const page = await host.open(id)
    expect((await page.ask('replay.open', { id })).frames).toBeGreaterThan(0)
    expect((await host.service.exportFile(id)).ok).toBe(true)
    await expect(page.act(page.normalMove())).rejects.toThrow('disk is full')
    expect(readdirSync(dataDir)).not.toContain('backups')

    makeRoom()
    await page.act(page.normalMove())
    await page.asked()
    expect(testHost({ dataDir }).saves.slots.load(id).snapshot.revision).toBe(page.update.revision)
  })
})
