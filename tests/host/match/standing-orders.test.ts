import { describe, expect, it } from 'vitest'
import { testHost } from '../../support/test-host.ts'

const growing = { game: 'global-resolution', until: ({ state }) => state.decision.kind === 'grow' }
const suggested = ({ update }) => update.orders.filter((card) => card.suggested).map(({ order }) => order)
const pausedIn = ({ update }) => update.orders.filter((card) => card.paused).map(({ order }) => order.id)

describe('standing orders', () => {
  it('are off until chosen, answer the open decision at once, and can be cancelled', async () => {
    const page = await testHost().seeded(growing)
    expect(page.update.orders.filter(({ on }) => on)).toEqual([])

    await page.ask('table.orders', { start: suggested(page) })
    expect(page.stored.state.decision.kind).toBe('convert')
    expect(page.updates).toHaveLength(2)

    await page.ask('table.orders', { cancel: suggested(page).map(({ id }) => id) })
    expect(page.update.orders.filter(({ on }) => on)).toEqual([])
  })

  it('never show a decision that they answer, and are saved with the match', async () => {
    const host = testHost()
    const page = await host.seeded(growing)
    const growth = page.update.decision.kind
    await page.ask('table.orders', { start: suggested(page) })
    await host.service.close()

    const resumed = await testHost({ dataDir: host.dataDir }).open(page.update.id)
    await resumed.playOn(() => resumed.stored.round === 4)
    expect(resumed.updates.filter(({ decision }) => decision?.kind === growth)).toEqual([])
  })

  it('wait after an undo until the player has moved', async () => {
    const page = await testHost().seeded(growing)
    const growth = page.update.decision.kind
    await page.ask('table.orders', { start: suggested(page) })
    await page.undo()
    expect(page.update.decision.kind).toBe(growth)
    expect(pausedIn(page)).toEqual(['grow-lowest'])

    await page.act({ type: 'grow', trait: 'defence' })
    expect(pausedIn(page)).toEqual([])
    const asked = page.updates.length
    await page.playOn(() => page.stored.round === 3)
    expect(page.updates.slice(asked).filter(({ decision }) => decision?.kind === growth)).toEqual([])
  })

  it('lapse with the auction that they were for', async () => {
    const page = await testHost().seeded({
      game: 'globalization',
      until: ({ decision }) => decision.options.some(({ preview }) => preview.keep && !preview.refusal),
    })
    const { action, preview } = page.update.decision.options.find((option) => option.preview.keep)
    await page.act(action, preview.keep.order)
    await page.playOn(() => page.stored.state.stage.name === 'transactions')
    expect(page.stored.seats[0].orders).toEqual([])
  })

  it('bid the least that leads, when they are to bid up to more', async () => {
    const room = ({ options: [{ fields, refusal }] }) => (refusal ? 0 : fields[0].max - fields[0].min)
    const page = await testHost().seeded({
      game: 'globalization',
      until: ({ decision }) => decision.kind === 'bidding' && room(decision) > 5,
    })
    const { revision, decision, id } = page.update
    const { min } = decision.options[0].fields[0]
    const action = { type: 'bid', amount: min + 5 }
    const { logged } = page.stored
    await page.act(action, (await page.ask('table.preview', { revision, action })).keep.order)
    const steps = page.saves.slots.record(id).rounds.flatMap((round) => round.steps)
    expect(steps.find(({ at }) => at === logged).move.action).toEqual({ type: 'bid', amount: min })
  })

  it('repay before the turn ends', async () => {
    const page = await testHost().seeded({
      game: 'globalization',
      until: ({ state }) => state.stage.name === 'transactions',
      edit: (state) => {
        state.players[0].debt = 7
        state.players[0].hand[2] += 1
      },
    })
    await page.ask('table.orders', { start: page.update.orders.map(({ order }) => order) })
    expect(page.stored.state.players[0].debt).toBe(7)
    await page.act({ type: 'endTransactions' })
    expect(page.stored.state.players[0].debt).toBe(0)
    expect(page.stored.state.turn.owesInterest).toBe(false)
  })

  it('go on after an undo of some other move', async () => {
    const page = await testHost().seeded({
      game: 'globalization',
      until: ({ state }) => state.stage.name === 'transactions',
      edit: (state) => {
        state.players[0].debt = 7
        state.players[0].hand[2] += 5
      },
    })
    await page.ask('table.orders', { start: [{ id: 'repay' }] })
    await page.act({
      type: 'buildFactory',
      company: page.stored.state.players[0].companies[0],
      borrow: null,
      spend: [],
    })
    await page.undo()
    expect(pausedIn(page)).toEqual([])
    await page.act({ type: 'endTransactions' })
    expect(page.stored.state.players[0].debt).toBe(0)
  })

  it('that are malformed are refused', async () => {
    const page = await testHost().seeded(growing)
    await expect(page.ask('table.orders', { start: [{ id: 'win' }] })).rejects.toThrow('order is malformed')
  })
})
