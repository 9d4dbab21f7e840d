import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { lanHost } from '../../support/lan-table.ts'
import { seedRecord } from '../../support/seed-save.ts'
import { testHost } from '../../support/test-host.ts'

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }))
afterEach(() => void vi.useRealTimers())

const wait = (seconds) => vi.advanceTimersByTime(seconds * 1000)
const clockOf = (page) => page.pushes.findLast(({ type }) => type === 'clock').clock
const timeOuts = (page) => page.log.filter(({ sentence }) => /^Time ran out/.test(sentence[0])).length

/** The host and Ann, with a minute for each decision. */
async function timedTable(game) {
  const host = await lanHost()
  const { id } = host.saves.slots.add(seedRecord({ game, people: [0, 1], lan: [1] }))
  for (const method of ['lan.open', 'table.open']) await host.owner.ask(method, { id })
  const ann = await host.guest('Ann', 1)
  await host.owner.ask('clock.set', { id, seconds: 60 })
  return { ...host, id, ann }
}

describe('the clock', () => {
  it('warns with a quarter of the time left, then has Normal move once, and says so to everyone', async () => {
    const { owner, ann } = await timedTable('globalization')
    const { revision, toAct, seats } = owner.update
    wait(44)
    expect(clockOf(ann).countdowns).toEqual([
      { seat: toAct, leftMs: 60_000, isRunning: true, isWarned: false },
    ])
    wait(1)
    expect(clockOf(ann).countdowns).toEqual([
      { seat: toAct, leftMs: 15_000, isRunning: true, isWarned: true },
    ])
    wait(14)
    expect(owner.update.revision).toBe(revision)
    wait(1)
    expect(owner.update.revision).toBe(revision + 1)
    expect(owner.update.seats).toEqual(seats)
    expect(ann.log.map(({ sentence }) => sentence[0])).toContain(
      `Time ran out for ${seats[toAct].name}, so their orders or the Normal AI moved for them.`,
    )
    expect(clockOf(ann).countdowns).toMatchObject([{ leftMs: 60_000 }])
  })

  it('still moves if a busy host hears other news before its alarm', async () => {
    const { owner, ann } = await timedTable('globalization')
    wait(59)
    const late = performance.now() + 2000
    const busy = vi.spyOn(performance, 'now').mockReturnValue(late)
    await ann.ask('table.orders', { start: [{ id: 'repay' }] })
    wait(1)
    busy.mockRestore()
    expect(timeOuts(owner)).toBe(1)
  })

  it('starts afresh with each move of the person’s own', async () => {
    const { owner, ann } = await timedTable('globalization')
    for (let moves = 0; moves < 3; moves++) {
      wait(59)
      const page = owner.update.decision ? owner : ann
      await page.act(page.normalMove())
    }
    expect(timeOuts(owner)).toBe(0)
  })

  it('times everyone’s sheets at once, and leaves a later rank the warning’s time once they are asked', async () => {
    const { owner, ann } = await timedTable('global-resolution')
    expect(owner.update).toMatchObject({ toAct: 0, waitingFor: [0, 1] })
    wait(60)
    expect([timeOuts(ann), ann.update.toAct]).toEqual([1, 1])
    expect(clockOf(ann).countdowns).toContainEqual({
      seat: 1,
      leftMs: 15_000,
      isRunning: true,
      isWarned: true,
    })
    wait(15)
    expect(timeOuts(ann)).toBe(2)
    const own = ann.log.filter(({ actor }) => actor === 1).map(({ sentence }) => sentence[1])
    expect(own.join()).toMatch(/grow.*convert.*play/)
  })

  it('stores a sheet that it fills in as the AI’s moves, which no debrief charges to the person', async () => {
    const { owner, id } = await timedTable('global-resolution')
    wait(75)
    const moves = owner.saves.slots
      .record(id)
      .rounds.flatMap(({ steps }) => steps.flatMap(({ move }) => move ?? []))
    expect(moves.map(({ action }) => action.type)).toEqual(expect.arrayContaining(['grow', 'play']))
    expect(new Set(moves.map(({ by }) => by))).toEqual(new Set(['bot']))
  })

  it('answers an offer for someone who is away, and leaves them the plan that they had committed', async () => {
    const { owner, ann } = await timedTable('global-resolution')
    const commit = async (page, draft) => {
      const { id, steps } = await page.ask('table.draft', { steps: draft })
      await page.ask('table.plan', { sheet: id, steps })
    }
    await commit(ann, [])
    const { steps } = owner.stored.seats[1].plan
    const cards = owner.stored.state.hands[0].slice(0, 1)
    await commit(owner, [{ question: 'offer', action: { type: 'offer', target: 1, cards, wants: null } }])
    wait(60)
    expect([timeOuts(owner), owner.stored.seats[1].plan?.steps]).toEqual([1, steps])
  })

  it.each(['global-resolution', 'globalization'])(
    'can play %s on for people who share a desktop',
    async (game) => {
      const { seeded, reports } = testHost()
      const page = await seeded({ game, people: [0, 1] })
      await page.ask('clock.set', { id: page.update.id, seconds: 10 })
      expect(clockOf(page).countdowns.filter(({ isRunning }) => isRunning)).toHaveLength(1)
      wait(100)
      expect([timeOuts(page), page.update.trouble, reports]).toEqual([10, null, []])
    },
  )

  it('keeps the time that was left through a pause, which only the host can call', async () => {
    const { owner, ann, id } = await timedTable('globalization')
    wait(40)
    await expect(ann.ask('clock.pause', { id, paused: true })).rejects.toThrow('Only the host')
    await owner.ask('clock.pause', { id, paused: true })
    wait(3600)
    await owner.ask('clock.pause', { id, paused: false })
    wait(19)
    expect(timeOuts(owner)).toBe(0)
    wait(1)
    expect(timeOuts(owner)).toBe(1)
    await owner.ask('clock.set', { id, seconds: null })
    wait(3600)
    expect([timeOuts(owner), clockOf(ann), owner.stored.clock]).toEqual([1, null, undefined])
  })

  it('outlasts a restart, and waits until one of the game’s people is at the table', async () => {
    const first = await timedTable('globalization')
    wait(50)
    await first.service.close()
    wait(3600)
    const { owner, service, screen } = await lanHost({ dataDir: first.dataDir })
    await service.openLan()
    const television = await screen()
    wait(3600)
    await owner.ask('table.open', { id: first.id })
    wait(59)
    expect(timeOuts(television)).toBe(0)
    wait(1)
    expect(timeOuts(television)).toBe(1)
  })

  it('never runs for a seat on the LAN while the table is closed', async () => {
    const { owner } = await timedTable('globalization')
    await owner.ask('lan.close')
    while (owner.update.decision) await owner.act(owner.normalMove())
    wait(3600)
    expect(timeOuts(owner)).toBe(0)
  })

  it('comes with a new game, outlasts an undo, goes on to a rematch, and has its limits', async () => {
    const page = testHost().connect()
    const seats = [{ bot: null }, { bot: null }]
    const asked = { game: 'global-resolution', seats, openHands: true, clock: 30 }
    await expect(page.ask('games.start', { ...asked, clock: 9 })).rejects.toThrow('from 10 to 600 seconds')
    const { id } = await page.ask('games.start', asked)
    await page.ask('table.open', { id })
    await page.ask('clock.pause', { id, paused: true })
    await page.act(page.normalMove())
    await page.undo()
    expect(page.stored.clock).toEqual({ seconds: 30, paused: true })
    await page.ask('table.open', await page.ask('table.rematch'))
    expect(clockOf(page)).toMatchObject({ seconds: 30, paused: false })
  })
})
