import { describe, expect, it } from 'vitest'
import { partsOf } from '../../../src-main/host/match/parts.ts'
import { placedIn } from '../../../src-main/host/match/placed-steps.ts'
import { replayRound } from '../../../src-main/host/match/redo.ts'
import { logEntries } from '../../../src-main/host/table/log-entries.ts'
import { audienceOf, positionFor } from '../../../src-main/host/table/table-update.ts'
import { lanTable } from '../../support/lan-table.ts'
import { testHost } from '../../support/test-host.ts'

const names = ['Ann', 'Ben', 'Cat']
const world = { game: 'global-resolution', players: 3, people: [0, 1], names }
const market = { game: 'globalization', players: 3, people: [0, 1], names }
const atKind =
  (kind, more = () => true) =>
  (moment) =>
    moment.decision.kind === kind && more(moment)

const nobody = { type: 'poll', seats: [] }

/** Plays a shared device to the end as Normal would, and gives the kinds asked with and without a hand on show. */
async function playShared(page, onUpdate = () => {}) {
  const asked = { public: new Set(), private: new Set() }
  for (let update = await page.asked(); !update.result; update = await page.asked()) {
    onUpdate(update)
    if (!update.decision) {
      await page.ask('table.lift', { seat: update.hotSeat.curtain })
      asked.private.add(page.update.decision.kind)
    } else if (update.viewer === 'spectator') asked.public.add(update.decision.kind)
    const isPoll = page.update.decision.kind === 'poll'
    await page.act(isPoll ? { type: 'poll', seats: [0] } : page.normalMove())
  }
  return asked
}

describe('the curtain', () => {
  const commit = async (page, draft = []) => {
    const { id, steps } = await page.ask('table.draft', { steps: draft })
    await page.ask('table.plan', { sheet: id, steps })
  }

  it('passes the chair to each who can plan, while a guest is asked', async () => {
    const { owner } = await lanTable({ ...world, people: [0, 1, 2], lan: [0], until: atKind('offer') })
    for (const seat of [1, 2]) {
      expect(owner.update).toMatchObject({ toAct: 0, viewer: 'spectator', hotSeat: { sheetFor: seat } })
      await owner.ask('table.lift', { seat })
      await commit(owner)
    }
    expect(owner.update.hotSeat.sheetFor).toBeUndefined()
  })

  it('leaves the chair with someone whose offer a bot is answering', async () => {
    const page = await testHost().seeded({ ...world, until: atKind('offer') })
    await page.ask('table.lift', { seat: 0 })
    const cards = page.stored.state.hands[0].slice(0, 1)
    await commit(page, [{ question: 'offer', action: { type: 'offer', target: 2, cards, wants: null } }])
    expect(await page.until(({ toAct }) => toAct === 0)).toMatchObject({ viewer: 0 })
  })

  it.each([world, market])(
    'stays before the last hand at a desktop in $game, until it is lifted',
    async (table) => {
      const { owner, id, open } = await lanTable(table)
      await owner.ask('table.leave')
      await owner.ask('lan.assign', { player: 1, guest: null })
      const page = await open(id)
      expect(page.update).toMatchObject({ held: [0], viewer: 'spectator' })
      expect((await page.ask('replay.open', { id })).viewers).toEqual(['spectator'])
      await page.ask('table.lift', { seat: 0 })
      expect(page.update).toMatchObject({ viewer: 0, hotSeat: null })
      expect((await open(id)).update.viewer).toBe(0)
    },
  )

  it('stays before the last hand on a guest’s device', async () => {
    const { owner, guest } = await lanTable({ ...world, people: [0, 1, 2], lan: [1, 2] })
    const page = await guest('Ben', 1, 2)
    await owner.ask('lan.assign', { player: 1, guest: null })
    expect(page.update).toMatchObject({ held: [2], viewer: 'spectator' })
    await page.ask('table.lift', { seat: 2 })
    expect(page.update).toMatchObject({ viewer: 2, hotSeat: null })
  })

  it('stays there when the other seat is given up in the lobby, but not for a later holder', async () => {
    const { id, guest } = await lanTable({ ...world, people: [0, 1, 2], lan: [1, 2] })
    const page = await guest('Ben', 1, 2)
    await page.ask('table.leave')
    await page.ask('guest.stand', { player: 1 })
    await guest('Cat', 1)
    await page.ask('table.open', { id })
    expect(page.update).toMatchObject({ held: [2], viewer: 'spectator' })
    await page.ask('guest.stand', { player: 2 })
    expect(page.updates.filter(({ viewer }) => viewer !== 'spectator')).toEqual([])
    expect((await guest('Dee', 2)).update).toMatchObject({ viewer: 2, hotSeat: null })
  })
})

describe('people who share a device', () => {
  it('decide growth and every crisis but Peace Talks on the public board', async () => {
    const page = await testHost().seeded({ ...world, level: 'random' })
    const asked = await playShared(page)
    expect([...asked.public]).toEqual(expect.arrayContaining(['poll', 'grow', 'convert', 'war', 'disaster']))
    expect([...asked.private]).toEqual(expect.arrayContaining(['offer', 'policy']))
    const needHands = ['discard', 'offer', 'answer', 'confirm', 'policy', 'peace']
    expect(needHands).toEqual(expect.arrayContaining([...asked.private]))
    expect([...asked.public].filter((kind) => needHands.includes(kind))).toEqual([])
  })

  it.each([world, market, { ...market, rules: ['disaster-insurance', 'disaster-relief'] }])(
    'are sent a hand in $game only for the seat that lifted the curtain',
    async (table) => {
      const { seeded, saves } = testHost()
      const rules = table === world ? ['short-game'] : table.rules
      const page = await seeded({ ...table, rules, level: 'random' })
      await playShared(page, ({ viewer, toAct, board, orders, hotSeat, id }) => {
        if (viewer !== 'spectator') return expect(viewer).toBe(toAct)
        const { snapshot, rounds } = saves.slots.record(id)
        const parts = partsOf(snapshot)
        expect(board).toEqual(positionFor(parts, snapshot, 'spectator').board)
        expect([orders, hotSeat.news, hotSeat.refusal]).toEqual([[], [], null])
        const steps = rounds.slice(-3).flatMap((round) => placedIn(round, replayRound(parts, round)))
        const open = logEntries(parts, steps, audienceOf(snapshot, 'spectator'))
        const held = page.log.filter((entry) => entry.id >= steps[0].at)
        expect(held).toEqual(open.slice(open.length - held.length))
      })
    },
  )

  it('cannot move, preview or take a hint behind a curtain that is down', async () => {
    const page = await testHost().seeded({ ...world, until: atKind('policy', ({ seat }) => seat === 1) })
    const { revision, hotSeat, decision, viewer } = page.update
    expect([hotSeat.curtain, decision, viewer]).toEqual([1, null, 'spectator'])
    for (const method of ['table.act', 'table.preview', 'table.hint']) {
      await expect(page.ask(method, { revision, action: { type: 'pass' } })).rejects.toThrow(
        'Ben must lift the curtain first.',
      )
    }
    await expect(page.ask('table.lift', { seat: 2 })).rejects.toThrow('not played on this device')
  })

  it('are told their private news once, on lifting it', async () => {
    const page = await testHost().seeded({ ...world, until: atKind('policy', ({ seat }) => seat === 1) })
    await page.ask('table.lift', { seat: 1 })
    expect(page.update.hotSeat.news.length).toBeGreaterThan(0)
    expect(page.log).toEqual(expect.arrayContaining(page.update.hotSeat.news))
    await page.ask('table.lift', { seat: null })
    await page.ask('table.lift', { seat: 1 })
    expect(page.update.hotSeat.news).toEqual([])
  })

  it('are asked once a turn whether anyone wants to trade', async () => {
    const page = await testHost().seeded({
      ...world,
      players: 2,
      until: atKind('offer', ({ seat }) => seat === 0),
    })
    expect(page.update.decision).toMatchObject({ kind: 'poll', seat: null })
    await page.act(nobody)
    expect(page.update.decision).toMatchObject({ kind: 'grow', seat: 0 })
  })

  it('go behind the curtain to trade only if they said so', async () => {
    const page = await testHost().seeded({
      ...world,
      players: 2,
      until: atKind('offer', ({ seat }) => seat === 0),
    })
    await page.act({ type: 'poll', seats: [1] })
    expect(page.update.hotSeat.curtain).toBe(1)
    await page.ask('table.lift', { seat: 1 })
    expect(page.update.decision).toMatchObject({ kind: 'offer', seat: 1 })
  })

  it('are asked after all if their “no” is taken back, and not if another move is', async () => {
    const page = await testHost().seeded({
      ...world,
      players: 2,
      until: atKind('offer', ({ seat }) => seat === 0),
    })
    await page.act({ type: 'poll', seats: [0] })
    await page.ask('table.lift', { seat: 0 })
    await page.act({ type: 'pass' })
    await page.ask('table.lift', { seat: null })
    await page.undo()
    expect(page.stored).toMatchObject({ paused: 1, pausedOrders: ['waiver'] })
    expect(page.update.hotSeat.curtain).toBe(1)

    await page.ask('table.lift', { seat: 1 })
    await page.act({ type: 'pass' })
    await page.act(page.normalMove())
    await page.undo()
    expect(page.stored.pausedOrders).toEqual([])
  })

  it('bid on the public board, which cannot tell what they can afford', async () => {
    const page = await testHost().seeded({ ...market, until: atKind('bidding', ({ round }) => round === 1) })
    const { revision, decision, viewer, toAct } = page.update
    expect([viewer, decision.kind, decision.seat]).toEqual(['spectator', 'bidding', toAct])
    const ruinous = { type: 'bid', amount: 900 }
    expect(await page.ask('table.preview', { revision, action: ruinous })).toMatchObject({ refusal: null })
    await expect(page.act({ type: 'bid', amount: 1 })).rejects.toThrow('The lowest bid is')

    await expect(page.act(ruinous)).rejects.toThrow('The reason is behind the curtain.')
    expect(page.update.hotSeat).toEqual({ curtain: toAct, news: [], refusal: null })
    await page.ask('table.lift', { seat: 1 - toAct })
    expect(page.update.hotSeat.refusal).toBeNull()
    await page.ask('table.lift', { seat: toAct })
    expect(page.update.hotSeat.refusal).toMatch(/\$\d+M/)
    expect(page.update.revision).toBe(revision)
  })

  it('pledge relief on the public board, which cannot tell what cash they hold', async () => {
    const page = await testHost().seeded({
      ...market,
      rules: ['disaster-relief'],
      until: atKind('transactions', ({ seat, round }) => seat === 0 && round === 1),
      edit(state) {
        state.disasters = [0]
        state.players[1].hand = state.players[1].hand.map((_, card) => Number(card === 0))
      },
    })
    await page.ask('table.lift', { seat: 0 })
    await page.act({ type: 'appeal', region: 0, amount: 0 })
    const { revision, decision, viewer } = page.update
    expect([viewer, decision?.kind, decision?.seat]).toEqual(['spectator', 'appeal', 1])
    expect(decision.options[0].fields[0].max).toBe(100)
    const all = { type: 'pledge', amount: 100 }
    expect(await page.ask('table.preview', { revision, action: all })).toMatchObject({ refusal: null })
    await expect(page.act({ ...all, amount: 101 })).rejects.toThrow('Only $100M is needed.')
    await expect(page.act(all)).rejects.toThrow('The reason is behind the curtain.')
    await page.ask('table.lift', { seat: 1 })
    expect(page.update.hotSeat.refusal).toContain('A pledge is paid in cash')
    await page.ask('table.lift', { seat: null })
    await page.act(page.update.decision.decline.action)
    expect(page.update.toAct).toBe(2)
  })

  it('can take back a move made on the public board', async () => {
    const page = await testHost().seeded({ ...world, until: atKind('grow') })
    const { state } = page.stored
    await page.act(page.normalMove())
    await page.undo()
    expect(page.stored.state).toEqual(state)
  })

  it('end on the public board, so that neither is called “you” or has their orders shown', async () => {
    const page = await testHost().seeded({ ...market, until: 'end' })
    expect(page.update).toMatchObject({ held: [0, 1], viewer: 'spectator', orders: [], hotSeat: null })
  })

  it('see each hand in turn, and no curtain, with open hands', async () => {
    const page = await testHost().seeded({ ...market, players: 2, openHands: true })
    await page.playOn(({ viewer, toAct, hotSeat }) => {
      expect([viewer, hotSeat]).toEqual([toAct, null])
      return page.stored.round > 2
    })
    expect(new Set(page.updates.map(({ viewer }) => viewer))).toEqual(new Set([0, 1]))
  })
})
