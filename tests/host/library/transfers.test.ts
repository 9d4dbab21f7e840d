import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { gunzipSync } from 'node:zlib'
import { describe, expect, it, vi } from 'vitest'
import { Mistake } from '../../../src-main/engine/mistake.ts'
import { campaignFile, campaignOf } from '../../support/campaign-file.ts'
import { sealedFile } from '../../support/save-file.ts'
import { scratchFolder } from '../../support/scratch.ts'
import { seedRecord } from '../../support/seed-save.ts'
import { testHost } from '../../support/test-host.ts'

const finished = ['global-resolution', 'globalization'].map((game) => seedRecord({ game, until: 'end' }))
const file = campaignFile(finished)
const hotSeat = {
  game: 'global-resolution',
  people: [0, 1],
  openHands: true,
  until: ({ round }) => round === 6,
}
const contentOf = (bytes) => JSON.parse(gunzipSync(bytes).toString()).content
const notesIn = ({ rounds }) => rounds.flatMap(({ steps }) => steps.flatMap(({ note }) => note ?? []))
const stored = ({ db }) => db.rows('SELECT id FROM slots UNION ALL SELECT id FROM campaigns')

/** Does something at each turn of the event loop until the work is over, and counts the turns. */
async function meanwhile(work, each) {
  const state = { over: false, turns: 0 }
  const ended = work.finally(() => (state.over = true))
  for (await setImmediate(); !state.over; await setImmediate()) await each(state.turns++)
  return { turns: state.turns, value: await ended }
}

describe('other pages are answered', () => {
  const [long] = finished
  it.each([
    ['an import', ({ service }) => service.importFile(file)],
    ['an export', ({ service, id }) => service.exportFile(id)],
    ['a copy', ({ page, id }) => page.ask('saves.duplicate', { id })],
    ['the opening of a replay', ({ page, id }) => page.ask('replay.open', { id })],
    ['playing on', ({ page, last }) => page.ask('replay.playOn', { frame: last, viewer: 0 })],
    ['the start of a review', ({ page }) => page.ask('review.start', { seat: 0 })],
  ])('between any two rounds of %s', async (_, begin) => {
    const host = testHost()
    const [page, other] = [host.connect(), await host.seeded(hotSeat)]
    const { id } = host.saves.slots.add(long)
    const { roundStarts } = await page.ask('replay.open', { id })
    const { revision } = other.update
    const unpacked = vi.spyOn(host.saves.upgrader, 'round')

    const work = begin({ ...host, page, id, last: roundStarts.at(-1) })
    const { turns } = await meanwhile(work, async (turn) => {
      expect(unpacked.mock.calls.length).toBeLessThanOrEqual(1)
      if (turn === 3) await other.act(other.normalMove())
      unpacked.mockClear()
    })
    await page.ask('review.stop')
    expect(turns).toBeGreaterThanOrEqual(long.rounds.length)
    expect(other.update.revision).toBeGreaterThan(revision)
  })
})

describe('an import', () => {
  it('shows its progress to the pages that ask, and stores nothing until it stores all', async () => {
    const { service, saves, connect } = testHost()
    const [page, unasked] = [connect(), connect()]
    await page.ask('tasks.watch')
    await meanwhile(service.importFile(file), () => expect(stored(saves)).toEqual([]))

    const percents = page.pushes.flatMap(({ tasks }) => tasks.map(({ percent }) => percent))
    expect(percents).toEqual([...new Set(percents)].toSorted((a, b) => a - b))
    expect(percents.length).toBeGreaterThan(20)
    expect([percents.at(-1), page.pushes.at(-1).tasks, unasked.pushes]).toEqual([100, [], []])
    expect(stored(saves)).toHaveLength(3)
  })

  it('does not wait for earlier writes to leave the log as it commits', async () => {
    const { service, saves } = testHost()
    const pagesInLog = () => saves.db.sqlite.pragma('wal_checkpoint(NOOP)')[0]
    // Just short of the 1,000 pages at which a commit empties the log.
    for (let count = 0; pagesInLog().log < 980; count++) saves.preferences.set(`${count}`, 'x'.repeat(4e4))
    await service.importFile(file)
    expect(pagesInLog().checkpointed).toBe(0)
    expect(pagesInLog().log).toBeLessThan(500)
  })

  it.each([0, 55, 100])('that is cancelled at %i per cent stores nothing', async (percent) => {
    const { service, saves, reports } = testHost()
    const page = service.connect({
      role: 'owner',
      push: ({ tasks: [task] }) => task?.percent >= percent && page.request('tasks.cancel', { id: task.id }),
    })
    await page.request('tasks.watch', {})
    expect(await service.importFile(file)).toMatchObject({ ok: false, cancelled: true })
    expect([stored(saves), reports]).toEqual([[], []])
  })

  it('that the host is closed on stores nothing', async () => {
    const { service, dataDir, reports } = testHost()
    const { value } = await meanwhile(service.importFile(file), (turn) => turn === 5 && service.close())
    expect(value).toMatchObject({ ok: false, cancelled: true })
    expect([stored(testHost({ dataDir }).saves), reports]).toEqual([[], []])
  })

  it('that is killed between two games stores nothing', () => {
    const dataDir = scratchFolder()
    const path = join(scratchFolder(), 'tour.worldstage')
    writeFileSync(path, file)
    const dying = spawnSync(process.execPath, [join(import.meta.dirname, 'dying-import.ts'), dataDir, path])
    expect(String(dying.stdout)).toBe('One game is written.\n')
    expect(stored(testHost({ dataDir }).saves)).toEqual([])
  })
})

describe('an export', () => {
  it('is the very text of its content sealed whole', async () => {
    const { service } = testHost()
    const { bytes } = (await service.exportFile((await service.importFile(file)).value.id)).value
    expect(contentOf(bytes)).toEqual(campaignOf(finished))
    expect(gunzipSync(bytes).toString()).toBe(gunzipSync(sealedFile(contentOf(bytes))).toString())
  })

  it('holds one moment of a game that is played on meanwhile, into later rounds', async () => {
    const host = testHost()
    const page = await host.seeded(hotSeat)
    const before = host.saves.slots.record(page.update.id)
    const { value } = await meanwhile(host.service.exportFile(page.update.id), (turn) => {
      const { round } = page.stored
      return turn > 0 && turn < 4 && page.playOn(() => page.stored.round > round)
    })
    const [game] = contentOf(value.value.bytes).games
    expect(page.stored.round).toBe(9)
    expect(game.snapshot.state).toEqual(before.snapshot.state)
    expect(game.rounds.slice(0, -1)).toEqual(before.rounds.slice(0, -1))
    expect(await host.service.importFile(value.value.bytes)).toMatchObject({ ok: true })
  })

  it("from a full disk carries its own note, and the game's log gets it before anyone moves", async () => {
    const host = testHost()
    const { id } = host.saves.slots.add(seedRecord(hotSeat))
    vi.spyOn(host.saves.slots, 'advance').mockImplementation(() => {
      throw new Mistake('The disk is full.')
    })
    const { bytes } = (await host.service.exportFile(id)).value
    const note = expect.stringContaining('The host exported this game.')
    expect(notesIn(contentOf(bytes).games[0])).toEqual([note])
    expect(await testHost().service.importFile(bytes)).toMatchObject({ ok: true })
    await expect(host.connect().ask('saves.duplicate', { id })).rejects.toThrow('disk is full')
    await host.service.close()

    const later = testHost({ dataDir: host.dataDir })
    const page = await later.open(id)
    const { logged, revision } = page.stored
    await page.playOn((update) => update.revision > revision + 1)
    const record = later.saves.slots.record(id)
    expect(notesIn(record)).toEqual([note])
    expect(page.log.find((entry) => entry.id === logged).sentence).toEqual([note])
  })
})
