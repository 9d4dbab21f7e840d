import { copyFileSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { partsFor } from '../../../src-main/host/match/parts.ts'
import { deal } from '../../../src-main/host/match/steps.ts'
import { databaseIn } from '../../../src-main/saves/saves.ts'
import { enter, entry } from '../../support/career.ts'
import { flipBit, isKeptAside } from '../../support/damage.ts'
import { scratchFolder } from '../../support/scratch.ts'
import { seedRecord } from '../../support/seed-save.ts'
import { testHost } from '../../support/test-host.ts'

const fixture = (name) => new URL(`../../fixtures/${name}`, import.meta.url)
const gamesOf = (owner, name = 'Player') => owner.ask('career.games', { name })
const duel = (label) =>
  entry(label, [
    ['Ada', 1],
    ['hard', 2],
  ])

/** A game of three rounds, at its first decision. */
async function shortGame(host) {
  const { game, setup, seats } = seedRecord({ game: 'globalization' }).snapshot
  const short = { ...setup, length: { rounds: 3 } }
  const record = deal(partsFor(game, short), { name: 'Short', setup: short, seats, seed: 'short' })
  const page = await host.open(host.saves.slots.add(record).id)
  await page.ask('settings.set', { speed: 'instant' })
  return page
}

describe('a finished game', () => {
  it('is entered with its last move, counts once however it is copied, and outlasts its save', async () => {
    const host = testHost()
    const page = await shortGame(host)
    const { id, result } = await page.playOn()
    expect(host.saves.career.rows()).toHaveLength(1)
    await expect(page.undo()).rejects.toThrow('The game is over.')

    await page.ask('saves.duplicate', { id })
    const { value: file } = await host.service.exportFile(id)
    await host.service.importFile(file.bytes)
    await host.service.importFile(file.bytes)
    host.saves.db.run('DELETE FROM slots')
    const seats = result.scores.map((score, seat) => ({ score, won: result.winners.includes(seat) }))
    expect(await gamesOf(page)).toMatchObject([{ name: 'Short', slot: null, marks: [], seats }])
  })

  it('keeps the cost of its decisions, whether the career or a debrief works it out', async () => {
    const costs = []
    for (const work of ['career', 'debrief']) {
      const host = testHost()
      const page = await shortGame(host)
      const { id } = await page.playOn()
      if (work === 'career') {
        expect(await page.ask('career.judge', { name: 'Player' })).toBe(true)
      } else {
        await page.ask('replay.open', { id })
        await page.ask('debrief.start', { seat: 0 })
        await page.until(() => page.pushes.at(-1).debrief?.decisions)
      }
      expect(await page.ask('career.judge', { name: 'Player' })).toBe(false)
      await page.ask('saves.delete', { id, deleted: true })
      costs.push((await gamesOf(page))[0].cost)
    }
    expect(costs).toEqual([expect.any(Number), costs[0]])
  })

  it('is not finished if its entry cannot be written', async () => {
    const host = testHost()
    const page = await shortGame(host)
    host.saves.db.run("CREATE TRIGGER full BEFORE INSERT ON career BEGIN SELECT raise(ABORT, 'full'); END")
    await page.playOn().catch(() => null)
    expect(page.stored.outcome).toBeNull()
  })

  it('is marked if the AI played in it, or it was played on from a replay, but not for a concession', async () => {
    const host = testHost()
    const page = await shortGame(host)
    const { id: copy } = await page.ask('saves.duplicate', { id: page.update.id })
    await page.asked()
    await page.ask('table.handOver', { bot: 'easy' })
    await page.until(() => page.stored.seats[0].aided)
    await page.ask('table.handOver', { bot: null })
    await page.playOn()
    await page.ask('replay.open', { id: page.update.id })
    await (await host.open((await page.ask('replay.playOn', { frame: 0, viewer: 1 })).id)).playOn()
    const conceder = await host.open(copy)
    await conceder.ask('table.concede')
    await conceder.until(({ result }) => result)
    const games = await gamesOf(page)
    expect(games.map(({ marks }) => marks)).toEqual([['cutShort'], ['playedOn'], ['aided']])
    expect(games[0].seats[0]).toMatchObject({ won: false, place: 1 })
  })

  it('from before snapshots kept marks is marked from its steps, once the disk takes a write', async () => {
    const { saves, connect } = testHost()
    const record = seedRecord({ game: 'globalization', until: 'end' })
    delete record.snapshot.seats[0].aided
    saves.slots.add(record)
    saves.db.run('DELETE FROM career')
    enter(saves, [duel('kept')])
    const owner = connect()
    saves.db.sqlite.pragma('query_only = ON')
    expect(await owner.ask('career.get', { name: 'Ada' })).toMatchObject({ page: { games: 1 }, missing: 1 })
    saves.db.sqlite.pragma('query_only = OFF')
    expect(await gamesOf(owner)).toMatchObject([{ marks: ['aided'] }])
  })

  it('counts if the first release stored it, and its export adds nothing', async () => {
    const dataDir = scratchFolder()
    copyFileSync(fixture('format-1/worldstage.db'), databaseIn(dataDir))
    const host = testHost({ dataDir })
    const owner = host.connect()
    const finished = await owner.ask('saves.list', { finished: true })
    const [{ name }] = await owner.ask('career.people')
    const games = await gamesOf(owner, name)
    expect(games.map(({ slot }) => slot)).toEqual(finished.map(({ id }) => id))
    await host.service.importFile(readFileSync(fixture('format-1/campaign.worldstage')))
    expect(await gamesOf(owner, name)).toEqual(games)
  })
})

describe('the career', () => {
  it('goes to another computer with its names, after what is there, and a second import adds nothing', async () => {
    const [here, there] = [testHost(), testHost()]
    enter(here.saves, [duel('a'), duel('b'), duel('shared')])
    enter(there.saves, [duel('shared'), duel('c')])
    await here.connect().ask('career.rename', { name: 'Ada', to: 'Ada L' })
    const { value: file } = await here.service.exportFile('career')
    expect((await there.service.importFile(file.bytes)).value).toMatchObject({ kind: 'career', added: 2 })
    expect((await there.service.importFile(file.bytes)).value).toMatchObject({ added: 0 })
    const games = await gamesOf(there.connect(), 'Ada L')
    expect(games.map(({ name }) => name)).toEqual(['c', 'shared', 'b', 'a'])
  })

  it('takes nothing from a file with a game that cannot have been played', async () => {
    const [here, there] = [testHost(), testHost()]
    enter(here.saves, [{ ...duel('a'), game: 'chess' }, duel('b')])
    const { value: file } = await here.service.exportFile('career')
    expect((await there.service.importFile(file.bytes)).reason).toContain('edited or damaged')
    expect(there.saves.career.rows()).toEqual([])
  })

  it('comes back from a backup, once', async () => {
    const host = testHost()
    const owner = host.connect()
    enter(host.saves, [duel('a'), duel('b')])
    await host.maintenance.tidy()
    host.saves.db.run('DELETE FROM career')
    const [{ id: backup }] = await owner.ask('backups.list')
    expect(await owner.ask('backups.restore', { backup })).toMatchObject({ careerGames: 2 })
    expect(await owner.ask('backups.restore', { backup })).not.toHaveProperty('careerGames')
    expect(await gamesOf(owner, 'Ada')).toMatchObject([{ name: 'b' }, { name: 'a' }])
  })

  it('is shown around damaged rows, which are mended from a backup or a save, or else set aside', async () => {
    const host = testHost()
    const { db } = host.saves
    enter(host.saves, [duel('sound'), duel('backed up')])
    await host.maintenance.tidy()
    const owner = await shortGame(host)
    await owner.playOn()
    host.saves.career.add(duel('lost'), 9)
    const hurt = [2, 3, 4].map((row) => flipBit(db, 'career', 'data', `rowid = ${row}`))
    expect(await owner.ask('career.get', { name: 'Ada' })).toMatchObject({ page: { games: 1 }, damaged: 3 })

    expect(await owner.ask('career.repair')).toEqual({ lost: 1 })
    expect(await owner.ask('career.get', { name: 'Ada' })).toMatchObject({ page: { games: 2 }, damaged: 0 })
    expect(await gamesOf(owner)).toHaveLength(1)
    expect(hurt.map((data) => isKeptAside(db, data))).toEqual([true, true, true])
  })
})
