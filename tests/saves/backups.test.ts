import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { range } from '../../src-main/engine/lists.ts'
import { listBackups } from '../../src-main/saves/backups.ts'
import { outdated } from '../../src-main/saves/retention.ts'
import { databaseIn } from '../../src-main/saves/saves.ts'
import { scratchFolder } from '../support/scratch.ts'
import { seedCampaign } from '../support/seed-campaign.ts'
import { seedRecord } from '../support/seed-save.ts'
import { testHost } from '../support/test-host.ts'

const record = seedRecord({ game: 'global-resolution', until: ({ round }) => round === 2 })
const add = ({ saves }, name) => saves.slots.add({ ...record, name }).id
const names = async (page) => (await page.ask('saves.list')).map(({ name }) => name)
const newest = async (page) => (await page.ask('backups.list'))[0].id
const filesIn = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')])

/** A launch of the app, from its start to a clean quit. */
async function sitting(dataDir, work = () => {}) {
  const host = testHost({ dataDir })
  host.maintenance.start()
  await host.maintenance.tidy()
  await work(host)
  await host.service.close()
  expect(host.reports).toEqual([])
}

describe('a backup', () => {
  it('follows the first sitting and each quit after a move, and no other', async () => {
    const dataDir = scratchFolder()
    let id, reached
    await sitting(dataDir)
    expect(listBackups(dataDir)).toEqual([])
    await sitting(dataDir, (host) => (id = add(host, 'Summit')))
    await sitting(dataDir, (host) => host.open(id))
    expect(listBackups(dataDir)).toHaveLength(1)
    await sitting(dataDir, async (host) => {
      const page = await host.open(id)
      await page.act(page.normalMove())
      await page.asked()
      reached = page.stored
    })

    rmSync(databaseIn(dataDir))
    const after = testHost({ dataDir })
    await after.connect().ask('recovery.restore')
    expect(after.saves.slots.load(id).snapshot).toEqual(reached)
  })

  it('is kept if it is recent, or the last of one of the latest days or weeks', () => {
    // Two a day for 100 days, the newest on Wednesday 1 July 2026.
    const backups = range(200).map((age) => ({
      takenAt: new Date(2026, 6, 1 - Math.floor(age / 2), age % 2 ? 9 : 18).getTime(),
    }))
    const gone = outdated(backups)
    const ages = range(200).filter((age) => !gone.includes(backups[age]))
    expect(ages.map((age) => age / 2)).toEqual([0, 0.5, 1, 2, 3, 4, 5, 6, 7, 10, 17, 24])
  })

  it('clears the half-made one of a process that was killed, and spares one in hand', async () => {
    const host = testHost()
    add(host, 'Summit')
    const folder = join(host.dataDir, 'backups')
    const [killed, busy] = [spawnSync(process.execPath, ['-v']).pid, process.ppid].map(
      (pid) => `partial-${pid}.db`,
    )
    mkdirSync(folder)
    for (const name of [killed, busy]) writeFileSync(join(folder, name), 'half')
    await host.maintenance.tidy()
    expect(readdirSync(folder).sort()).toEqual([busy, listBackups(host.dataDir)[0].id])
  })
})

describe('a lost database', () => {
  const overwrite = (from) => (file) => writeFileSync(file, readFileSync(file).fill(0xab, from, from + 4096))

  it.each([
    ['hurt in its header', overwrite(0), false],
    ['hurt in a page', overwrite(4096 * 3), false],
    ['cut to nothing', (file) => writeFileSync(file, ''), true],
    ['removed', rmSync, true],
  ])('%s is set aside, and the newest sound backup is offered', async (_, lose, missing) => {
    const dataDir = scratchFolder()
    let id
    await sitting(dataDir, async (host) => {
      id = add(host, 'Old')
      await host.connect().ask('settings.set', { name: 'Ada' })
    })
    await sitting(dataDir, (host) => add(host, 'In a damaged backup'))
    const [damaged, sound] = listBackups(dataDir)
    overwrite(0)(damaged.file)
    lose(databaseIn(dataDir))
    const remains = lose === rmSync ? [] : [['worldstage.db', readFileSync(databaseIn(dataDir), 'base64')]]

    const after = testHost({ dataDir })
    const page = after.connect()
    const offer = await page.ask('recovery.get')
    expect(offer).toMatchObject({ missing, backup: { file: sound.file, takenAt: sound.takenAt } })
    expect(filesIn(offer.setAside)).toEqual(remains)
    await expect(page.ask('backups.contents', { backup: damaged.id })).rejects.toThrow('backup is damaged')

    add(after, 'New')
    expect(await page.ask('recovery.restore')).toMatchObject({ games: 1 })
    expect(after.saves.slots.record(id)).toEqual({ ...record, name: 'Old' })
    expect(await names(page)).toEqual(['New', 'Old'])
    expect((await page.ask('settings.get')).name).toBe('Ada')
    expect(await page.ask('recovery.get')).toBeNull()
  })

  it('can be restored long after "Go on without it"', async () => {
    const dataDir = scratchFolder()
    await sitting(dataDir, (host) => add(host, 'Old'))
    rmSync(databaseIn(dataDir))
    const host = testHost({ dataDir })
    const page = host.connect()
    await page.ask('recovery.dismiss')
    for (const game of range(4)) {
      add(host, `New ${game}`)
      await host.maintenance.tidy()
    }
    const backups = await page.ask('backups.list')
    expect(backups.map(({ keptFor }) => keptFor)).toEqual([null, null, null, 'loss'])
    expect(await page.ask('backups.list', { offset: 3, limit: 1 })).toEqual(backups.slice(3))
    expect(await page.ask('backups.restore', { backup: backups[3].id })).toMatchObject({ games: 1 })
  })
})

describe('a restore', () => {
  it('overwrites nothing, says what came back, and leaves the backup as it was', async () => {
    const host = testHost()
    const [same, played, deleted, erased] = ['Same', 'Played', 'Deleted', 'Erased'].map((name) =>
      add(host, name),
    )
    await host.maintenance.tidy()
    const page = await host.open(played)
    await page.act(page.normalMove())
    await page.asked()
    const later = page.stored
    await page.ask('saves.delete', { id: deleted, deleted: true })
    host.saves.db.run('DELETE FROM slots WHERE id = ?', erased)
    const backup = await newest(page)
    const files = filesIn(join(host.dataDir, 'backups'))

    const contents = await page.ask('backups.contents', { backup })
    expect(contents.map(({ likeness }) => likeness)).toEqual(['missing', 'deleted', 'differs', 'same'])
    expect(await page.ask('backups.contents', { backup, offset: 1, limit: 2 })).toEqual(contents.slice(1, 3))
    expect(await page.ask('backups.contents', { backup, search: 'SAME' })).toEqual(contents.slice(3))
    expect(await page.ask('backups.restore', { backup, id: same })).toMatchObject({ games: 0, id: null })

    const beside = await page.ask('backups.restore', { backup, id: played })
    expect(host.saves.slots.record(beside.id)).toEqual({ ...record, name: 'Played (from backup)' })
    expect(page.stored).toEqual(later)
    expect(await page.ask('backups.restore', { backup })).toMatchObject({ games: 2 })
    expect(await page.ask('backups.restore', { backup })).toMatchObject({ games: 0 })
    expect(await names(page)).toEqual(['Played (from backup)', 'Played', 'Deleted', 'Same', 'Erased'])
    expect(filesIn(join(host.dataDir, 'backups'))).toEqual(files)
    await expect(page.ask('backups.restore', { backup: '../worldstage.db' })).rejects.toThrow(
      'no such backup',
    )
  })

  it('brings a campaign back beside its later self, or one of its games alone', async () => {
    const host = testHost()
    const id = seedCampaign(host.dataDir, { games: ['globalization', 'globalization'], played: 1 })
    await host.maintenance.tidy()
    const page = host.connect()
    const backup = await newest(page)
    const before = await page.ask('campaigns.get', { id })
    await page.ask('campaigns.play', { id })

    const back = await page.ask('backups.restore', { backup, id })
    expect(back).toMatchObject({ games: 1, campaigns: 1 })
    const { players, next } = before
    expect(await page.ask('campaigns.get', back)).toMatchObject({
      name: 'Grand tour (from backup)',
      players,
      next,
    })
    expect((await page.ask('campaigns.get', { id })).next.kind).toBe('play')
    expect(await page.ask('backups.restore', { backup })).toMatchObject({ games: 0, campaigns: 0 })
    expect((await page.ask('campaigns.list', { offset: 1, limit: 1 })).map((card) => card.id)).toEqual([id])
    expect(await page.ask('campaigns.list')).toHaveLength(2)

    host.saves.db.run('DELETE FROM campaigns')
    await page.ask('backups.restore', { backup, id: before.legs[0].slot })
    expect(await page.ask('saves.list')).toMatchObject([{ finished: true, campaign: null }])
  })

  it('can be cancelled, and taken up again', async () => {
    const host = testHost()
    for (const game of range(10)) add(host, `Game ${game}`)
    await host.maintenance.tidy()
    const page = host.connect()
    const all = await names(page)
    host.saves.db.run('DELETE FROM slots')
    const backup = await newest(page)
    await page.ask('tasks.watch')
    const restoring = page.ask('backups.restore', { backup })
    await page.until(() => page.pushes.at(-1)?.tasks?.[0]?.percent >= 30)
    await page.ask('tasks.cancel', { id: page.pushes.at(-1).tasks[0].id })

    await expect(restoring).rejects.toThrow('cancelled')
    expect(await names(page)).toEqual(all.slice(0, 3))
    expect(await page.ask('backups.restore', { backup })).toMatchObject({ games: 7 })
    expect(await names(page)).toEqual(all)
  })

  it('reads a backup of the first release, and leaves it as it was', async () => {
    const dataDir = scratchFolder()
    const folder = join(dataDir, 'backups')
    const backup = 'worldstage-1790000000000.db'
    mkdirSync(folder)
    copyFileSync(new URL('../fixtures/format-1/worldstage.db', import.meta.url), join(folder, backup))
    const files = filesIn(folder)
    const page = testHost({ dataDir }).connect()

    expect(await page.ask('backups.list')).toMatchObject([{ id: backup, takenAt: 1_790_000_000_000 }])
    const contents = await page.ask('backups.contents', { backup })
    expect(contents.map(({ name }) => name)).toEqual(expect.arrayContaining(['Winter league', 'In a trade']))
    expect(await page.ask('backups.restore', { backup })).toMatchObject({ games: 5, campaigns: 1 })
    for (const { id } of await page.ask('saves.list'))
      expect(await page.ask('saves.examine', { id })).toMatchObject({ damaged: false })
    expect(filesIn(folder)).toEqual(files)
  })
})
