import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { flipBit, isKeptAside } from '../support/damage.ts'
import { seedCampaign } from '../support/seed-campaign.ts'
import { seedRecord } from '../support/seed-save.ts'
import { testHost } from '../support/test-host.ts'

/** In its fourth round, with at least three moves made there. */
function underWay(game) {
  let asked = 0
  return seedRecord({ game, until: ({ round }) => round === 4 && ++asked >= 4 })
}
const records = {
  'global-resolution': underWay('global-resolution'),
  globalization: underWay('globalization'),
}
const finished = seedRecord({ game: 'global-resolution', rules: ['short-game'], until: 'end' })
const position = ({ state, chance, logged, course, outcome }) => ({ state, chance, logged, course, outcome })
const sound = { damaged: false, checkpoint: null, repair: null }

const flips = fc.record({
  game: fc.constantFrom(...Object.keys(records)),
  pick: fc.nat(1000),
  place: fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100),
  bit: fc.nat(6),
})
const forFlips = (check) =>
  fc.assert(fc.asyncProperty(flips, check), { seed: 14, numRuns: 4, endOnFailure: true })

describe('one flipped bit', () => {
  /** With the rounds whose replay it may cost. */
  const gameRows = [
    ['the snapshot', 'snapshots', 'data', () => 'true', () => []],
    ['an old round', 'rounds', 'data', (pick) => `round = ${1 + (pick % 3)}`, (pick) => [1 + (pick % 3)]],
    ['the open round', 'rounds', 'data', () => 'round = 4', () => []],
    ['a step', 'steps', 'data', (pick) => `true LIMIT 1 OFFSET ${pick % 3}`, () => [4]],
    ['the summary', 'slots', 'summary', () => 'true', () => []],
    ['the text for search', 'slots', 'search', () => 'true', () => []],
    ['its round', 'slots', 'round', () => 'true', () => []],
    ['whether it is over', 'slots', 'finished', () => 'true', () => []],
    ['the id of its game', 'slots', 'game', () => 'true', () => []],
  ]

  it.each(gameRows)('in %s is found, blanks no list and costs no move', (_, table, column, where, lost) => {
    const { saves, connect } = testHost()
    const page = connect()
    return forFlips(async ({ game, pick, place, bit }) => {
      const record = records[game]
      const { id } = saves.slots.add(record)
      const list = await page.ask('saves.list')
      const own = `${table === 'slots' ? 'id' : 'slot'} = '${id}'`
      const flipped = flipBit(saves.db, table, column, `${own} AND ${where(pick)}`, place, bit)

      expect(await page.ask('saves.list')).toEqual(list)
      const lostRounds = lost(pick)
      expect(await page.ask('saves.examine', { id })).toMatchObject({
        damaged: true,
        repair: 'whole',
        lostRounds,
      })
      await page.ask('saves.repair', { id })

      const mended = saves.slots.record(id)
      const spared = ({ rounds }) => rounds.filter(({ checkpoint }) => !lostRounds.includes(checkpoint.round))
      expect(position(mended.snapshot)).toEqual(position(record.snapshot))
      expect(spared(mended)).toEqual(spared(record))
      expect(isKeptAside(saves.db, flipped)).toBe(true)
      expect(await page.ask('saves.examine', { id })).toMatchObject({ ...sound, lostRounds })
      expect(await page.ask('saves.list')).toEqual(list)
    })
  })

  it('in a setting is found, and leaves it unset', () => {
    const { saves, connect, maintenance } = testHost()
    const page = connect()
    return forFlips(async ({ place, bit }) => {
      await page.ask('settings.set', { name: 'Ada' })
      const flipped = flipBit(saves.db, 'preferences', 'value', "key = 'settings'", place, bit)
      expect(saves.preferences.damaged()).toEqual(['settings'])
      expect((await page.ask('settings.get')).name).toBe('Player')
      await maintenance.tidy()
      expect([saves.preferences.damaged(), isKeptAside(saves.db, flipped)]).toEqual([[], true])
    })
  })

  it.each([
    ['its own row', 'campaigns', 'data', () => 'true'],
    ["a game's summary", 'slots', 'summary', (slot) => `id = '${slot}'`],
    ["a game's old round", 'rounds', 'data', (slot) => `slot = '${slot}' AND round = 2`],
    ["a game's snapshot", 'snapshots', 'data', (slot) => `slot = '${slot}'`],
  ])("leaves a campaign's standings and next game as they were: %s", async (_, table, column, where) => {
    const { dataDir, saves, connect, maintenance, open } = testHost()
    const id = seedCampaign(dataDir, { games: Array(3).fill('globalization'), played: 2 })
    const page = connect()
    const before = await page.ask('campaigns.get', { id })
    await maintenance.tidy()
    await forFlips(async ({ pick, place, bit }) => {
      const { slot } = before.legs[pick % 2]
      const flipped = flipBit(saves.db, table, column, where(slot), place, bit)
      expect(await page.ask('campaigns.list')).toHaveLength(1)
      if (table === 'campaigns') {
        expect(await page.ask('campaigns.examine', { id })).toEqual({ damaged: true, repair: 'backup' })
        expect((await open(slot)).update.result).not.toBeNull()
        await page.ask('campaigns.repair', { id })
      } else {
        expect(await page.ask('campaigns.get', { id })).toEqual(before)
        await page.ask('saves.repair', { id: slot })
      }
      expect(await page.ask('campaigns.get', { id })).toEqual(before)
      expect(isKeptAside(saves.db, flipped)).toBe(true)
    })
  })
})

describe('a game with a damaged old round', () => {
  it.each([[[3]], [[1]], [[2, 3]]])('opens, plays, undoes and shows its log: %j', async (hurt) => {
    const host = testHost()
    const record = seedRecord({
      game: 'global-resolution',
      until: ({ round, state }) => round === 4 && state.decision.kind === 'convert',
    })
    const { id } = host.saves.slots.add(record)
    for (const round of hurt) flipBit(host.saves.db, 'rounds', 'data', `round = ${round}`)
    const page = await host.open(id)
    await page.playOn(({ undoRefusal }) => undoRefusal === null)
    const { logged } = page.stored
    await page.undo()
    expect(page.stored.logged).toBeLessThan(logged)

    const lines = []
    for (let before = page.stored.logged; before > 0;) {
      const { entries, from } = await page.ask('table.log', { before })
      expect(from).toBeLessThan(before)
      lines.push(...entries.map(({ sentence }) => String(sentence[0])))
      before = from
    }
    expect(lines.filter((line) => line.includes('moves are missing'))).toHaveLength(hurt.length)
  })

  it('keeps its result, and is replayed, reviewed, copied and exported', async () => {
    const host = testHost()
    const { id } = host.saves.slots.add(finished)
    flipBit(host.saves.db, 'rounds', 'data', 'round = 3')
    const page = await host.open(id)
    const { result } = page.update
    expect(result.scorecards[0].lines).toEqual([{ label: 'Total', amount: result.scores[0] }])

    const { lostRounds, roundStarts } = await page.ask('replay.open', { id })
    const frameAt = (frame) => page.ask('replay.frame', { frame, viewer: 0 })
    expect(lostRounds).toEqual([3])
    expect(await frameAt(roundStarts[2])).toMatchObject({ lost: true, held: false })
    for (const frame of [roundStarts[2] - 1, roundStarts[3], roundStarts[3] + 1])
      expect(await frameAt(frame)).toMatchObject({ lost: false, held: false, playOnRefusal: null })

    await page.ask('review.start', { seat: 0 })
    await page.until(() => page.pushes.at(-1).review?.costliest || page.pushes.at(-1).review?.trouble)
    expect(page.pushes.at(-1).review.trouble).toBeNull()

    const { bytes } = (await host.service.exportFile(id)).value
    const copies = [await page.ask('saves.duplicate', { id }), (await host.service.importFile(bytes)).value]
    for (const copy of copies) {
      expect(host.saves.slots.load(copy.id).snapshot).toEqual(finished.snapshot)
      expect(await page.ask('saves.examine', { id: copy.id })).toMatchObject({ ...sound, lostRounds: [3] })
    }
  })
})

describe('damage to the round in play', () => {
  const record = records['global-resolution']

  it('in its checkpoint is mended on opening', async () => {
    const host = testHost()
    const { id } = host.saves.slots.add(record)
    flipBit(host.saves.db, 'rounds', 'data', 'round = 4')
    await host.open(id)
    expect(host.saves.slots.record(id)).toEqual(record)
  })

  it('in a step lets the round end, and the step is kept aside', async () => {
    const host = testHost()
    const { id } = host.saves.slots.add(record)
    const flipped = flipBit(host.saves.db, 'steps', 'data', 'true')
    const page = await host.open(id)
    await page.playOn(() => page.stored.round === 5)
    expect(isKeptAside(host.saves.db, flipped)).toBe(true)
    expect(await page.ask('saves.examine', { id })).toMatchObject({ ...sound, lostRounds: [4] })
  })

  it('and to the snapshot costs only the moves from the damaged one on, and no revision is used twice', async () => {
    const host = testHost()
    const { id } = host.saves.slots.add({ ...record, snapshot: { ...record.snapshot, revision: 9000 } })
    const { at } = record.rounds[3].steps[2]
    flipBit(host.saves.db, 'steps', 'data', `at = ${at}`)
    flipBit(host.saves.db, 'snapshots', 'data', 'true')
    const page = host.connect()
    await expect(host.open(id)).rejects.toThrow('damaged')
    expect(await page.ask('saves.examine', { id })).toMatchObject({ checkpoint: 4, repair: 'earlier' })

    await page.ask('saves.repair', { id })
    expect(host.saves.slots.load(id).snapshot).toMatchObject({ logged: at, revision: 9001 })
    await expect(page.ask('saves.repair', { id })).rejects.toThrow('not damaged')
  })
})

describe('a damaged campaign', () => {
  it('with no backup is worked out from its games', async () => {
    const { dataDir, saves, connect } = testHost()
    const id = seedCampaign(dataDir, { games: ['globalization', 'globalization'], played: 1 })
    const page = connect()
    const { name, players } = await page.ask('campaigns.get', { id })
    flipBit(saves.db, 'campaigns', 'data', 'true')
    await expect(page.ask('campaigns.get', { id })).rejects.toThrow('This campaign is damaged.')
    expect(await page.ask('campaigns.examine', { id })).toEqual({ damaged: true, repair: 'games' })
    await page.ask('campaigns.repair', { id })
    expect(await page.ask('campaigns.get', { id })).toMatchObject({ name, players })
  })

  it('is offered no repair that would take back a result', async () => {
    const { dataDir, saves, connect } = testHost()
    const id = seedCampaign(dataDir, { games: ['globalization', 'globalization'], played: 1 })
    const page = connect()
    const before = await page.ask('campaigns.get', { id })
    const { slot, round } = before.legs[0]
    flipBit(saves.db, 'snapshots', 'data', 'true')
    flipBit(saves.db, 'rounds', 'data', `round = ${round}`)
    expect(await page.ask('saves.examine', { id: slot })).toMatchObject({ damaged: true, repair: null })
    expect(await page.ask('campaigns.get', { id })).toEqual(before)
  })
})
