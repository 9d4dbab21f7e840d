import { describe, expect, it, vi } from 'vitest'
import { range } from '../../src-main/engine/lists.ts'
import { scratchFolder } from '../support/scratch.ts'
import { highCard, JOKER } from './high-card.ts'

const game = 'high-card'
const seats = [
  { side: 'red', bot: null },
  { side: 'blue', bot: 'normal' },
]
/** Under this pack, each card is worth ten times its number. */
const pack = { name: 'Tenfold', cards: range(20).map((card) => card * 10) }

/** The real host, as a release would have it that writes this format and ships this edition of the game. */
async function release(format, dataDir = scratchFolder(), hostUpgrades = {}) {
  const module = highCard(format)
  vi.resetModules()
  vi.doMock('../../src-main/saves/format.ts', () => ({ saveFormat: format, hostUpgrades }))
  vi.doMock('../../src-main/games/index.ts', () => ({
    games: [module],
    gameModule: () => module,
    upgradesOf: () => module.upgrades,
  }))
  const { testHost } = await import('../support/test-host.ts')
  const host = testHost({ dataDir })
  return { ...host, owner: host.connect() }
}

/** Stops in the third round, with one card of it laid. */
async function playPartWay(host, id) {
  const page = await host.open(id)
  await page.ask('table.orders', { start: [{ id: 'thrift' }] })
  await page.playOn(({ progress, board }) => progress.round === 'Round 3' && board.hand.length === 1)
  return page
}

async function olderGame(choices = {}) {
  const old = await release(1)
  const { id } = await old.owner.ask('games.start', { game, seats, seed: 'one', ...choices })
  return { old, id, before: await playPartWay(old, id) }
}

async function frames({ owner }, id) {
  const info = await owner.ask('replay.open', { id })
  return Promise.all(range(info.frames).map((frame) => owner.ask('replay.frame', { frame, viewer: 0 })))
}

const rowsOf = ({ saves }) =>
  ['snapshots', 'rounds', 'steps', 'campaigns'].map((table) => saves.db.rows(`SELECT data FROM ${table}`))

const routes = {
  'the database': async (old, id) => ({ host: await release(2, old.dataDir), id }),
  'an export': async (old, id) => {
    const { bytes } = (await old.service.exportFile(id)).value
    const host = await release(2)
    return { host, id: (await host.service.importFile(bytes)).value.id }
  },
}

describe.each(Object.entries(routes))('from %s of an older format', (_, carry) => {
  it('a game opens, replays, undoes and finishes as it would have', async () => {
    const { old, id: oldId, before } = await olderGame({ pack })
    const twin = await old.open((await old.owner.ask('saves.duplicate', { id: oldId })).id)
    const ending = (await twin.playOn()).result

    const { host, id } = await carry(old, oldId)
    const page = await host.open(id)
    expect(page.update.board).toEqual({ hand: before.update.board.hand, laid: 9 })
    expect(page.stored.seats[0].orders).toEqual([{ id: 'thrift', until: 'end' }])
    expect(page.stored.setup.pack).toEqual({ worth: pack.cards })
    expect((await frames(host, id)).map(({ held, table }) => [held, table.board.laid])).toEqual(
      range(10).map((laid) => [false, laid]),
    )
    await page.undo()
    expect(page.update.board.laid).toBe(8)
    expect((await page.playOn()).result).toEqual(ending)
    expect(await host.owner.ask('saves.examine', { id })).toMatchObject({ damaged: false })
    expect(host.reports).toEqual([])
  })

  it('a game that was played on from a replay keeps its new deal', async () => {
    const { old, id: first } = await olderGame()
    await old.owner.ask('replay.open', { id: first })
    const fork = await old.owner.ask('replay.playOn', { frame: 1, viewer: 0 })
    await (await old.open(fork.id)).playOn()

    const { host, id } = await carry(old, fork.id)
    const laid = (await frames(host, id)).map(({ table }) => table.board.laid)
    expect(laid).toEqual([0, 1, ...range(16, 1)])
  })

  it('a campaign keeps its points and its pack, and is finished', async () => {
    const old = await release(1)
    const players = seats.map(({ side, bot }) => ({ name: side, bot }))
    const legs = [{ game }, { game, pack }]
    const started = await old.owner.ask('campaigns.start', { name: 'League', players, legs })
    await (await old.open((await old.owner.ask('campaigns.play', started)).id)).playOn()
    const standings = (await old.owner.ask('campaigns.get', started)).players

    const { host, id } = await carry(old, started.id)
    expect((await host.owner.ask('campaigns.get', { id })).players).toEqual(standings)
    const page = await host.open((await host.owner.ask('campaigns.play', { id })).id)
    const { scores, scorecards } = (await page.playOn()).result
    expect(scores[0]).toBe(scorecards[0].lines.reduce((total, { amount }) => total + amount * 10, 0))
    expect((await host.owner.ask('campaigns.get', { id })).next.kind).toBe('over')
  })
})

it('reading rewrites nothing', async () => {
  const { old, id } = await olderGame()
  const stored = rowsOf(old)
  const host = await release(2, old.dataDir)
  await host.open(id)
  await frames(host, id)
  expect(rowsOf(host)).toEqual(stored)
})

it('a round may hold steps of both formats, and each is upgraded once', async () => {
  const { old, id } = await olderGame()
  const { slots, history } = (await release(2, old.dataDir)).saves
  const older = old.saves.history.round(id, 3).steps[0].move.action
  const newer = { type: 'lay', rank: 3 }
  const at = slots.load(id).snapshot.logged
  history.addStep(id, { at, move: { seat: 0, action: newer, by: 'person' }, events: [] })
  const actions = history.round(id, 3).steps.map(({ move }) => move.action)
  expect(actions).toEqual([{ type: 'lay', rank: older.card }, newer])
})

it("the host's own fields are upgraded too", async () => {
  const { old, id } = await olderGame()
  const host = await release(2, old.dataDir, {
    2: {
      snapshot: (snapshot) => ({ ...snapshot, seed: `old/${snapshot.seed}` }),
      step: (step) => ({ ...step, note: 'old' }),
    },
  })
  const { snapshot, rounds } = host.saves.slots.record(id)
  expect([snapshot, ...rounds.map(({ checkpoint }) => checkpoint)].map(({ seed }) => seed)).toEqual(
    Array(4).fill('old/one'),
  )
  expect(rounds.flatMap(({ steps }) => steps).map(({ note }) => note)).toEqual(Array(10).fill('old'))
})

it('the new card is dealt only under its rule, so a seed deals what it did', async () => {
  async function cardsDealt(host, rules) {
    const { id } = await host.owner.ask('games.start', { game, seats, rules, seed: 'one' })
    const { deck, hands } = host.saves.slots.load(id).snapshot.state
    return [...deck, ...hands.flat()]
  }
  const before = await cardsDealt(await release(1), [])
  const host = await release(2)
  expect(await cardsDealt(host, [])).toEqual(before)
  expect(await cardsDealt(host, ['joker'])).toContain(JOKER)
})

it('an older release calls a newer export newer, and not damaged', async () => {
  const host = await release(2)
  const { id } = await host.owner.ask('games.start', { game, seats })
  const { bytes } = (await host.service.exportFile(id)).value
  expect((await (await release(1)).service.importFile(bytes)).reason).toContain('newer Worldstage')
})
