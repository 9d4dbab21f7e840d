import { describe, expect, it } from 'vitest'
import { testHost } from '../../support/test-host.ts'

const at = (kind, more = {}) => ({
  game: 'global-resolution',
  until: ({ state }) => state.decision.kind === kind,
  ...more,
})
const grow = { type: 'grow', trait: 'environment' }
const barred = 'Undo cannot go back past'

describe('undo', () => {
  it('takes back own actions one by one, with their log, under new revisions', async () => {
    const page = await testHost().seeded(at('grow', { people: [1] }))
    const [start, startLog] = [page.stored, page.log]
    await page.act(grow)
    const grown = page.stored
    await page.undo()

    expect(page.stored.state).toEqual(start.state)
    expect(page.log).toEqual(startLog)
    expect(page.update.revision).toBe(grown.revision + 1)
    await expect(page.undo()).rejects.toThrow(barred)
    await page.act(grow)
    expect(page.stored.state).toEqual(grown.state)
  })

  it('goes back over several actions, and outlasts a restart', async () => {
    const host = testHost()
    const page = await host.seeded({
      game: 'globalization',
      until: ({ state }) => state.stage.name === 'transactions',
      edit: (state) => (state.players[0].hand[2] += 5),
    })
    const start = page.stored.state
    const [player] = start.players
    const region = [0, 1, 2].find((other) => !player.offices.includes(other))
    await page.act({ type: 'buildOffice', region, borrow: null, spend: [] })
    await page.act({ type: 'buildFactory', company: player.companies[0], borrow: null, spend: [] })
    await host.service.close()

    const resumed = await testHost({ dataDir: host.dataDir }).open(page.update.id)
    await resumed.undo()
    await resumed.undo()
    expect(resumed.stored.state).toEqual(start)
    expect(resumed.update.undoRefusal).toContain(barred)
  })

  it.each([
    ['a roll', at('scandal'), () => ({ type: 'apologise' })],
    [
      'showing a card to a rival',
      at('offer'),
      (state) => ({ type: 'offer', target: 1, cards: [state.hands[0][0]], wants: null }),
    ],
    [
      'a draw',
      { game: 'globalization', until: ({ state }) => state.stage.name === 'transactions' },
      (state) => ({ type: 'goPublic', company: state.players[0].companies[0] }),
    ],
    [
      'turning up companies',
      { game: 'globalization', until: ({ state }) => state.stage.name === 'transactions' },
      () => ({ type: 'endTransactions' }),
    ],
  ])('is barred by %s', async (_, position, action) => {
    const page = await testHost().seeded(position)
    await page.act(action(page.stored.state))
    expect(page.update.undoRefusal).toContain(barred)
    await expect(page.undo()).rejects.toThrow(barred)
  })

  it("is barred by a rival's move", async () => {
    const page = await testHost().seeded(at('convert'))
    await page.act({ type: 'pass' })
    expect(page.update.undoRefusal).toBeNull()
    await page.asked()
    await expect(page.undo()).rejects.toThrow(barred)
  })

  it("cancels a bot's thinking", async () => {
    const signals = []
    const think = (_, signal) => new Promise(() => signals.push(signal))
    const page = await testHost({ thinkers: { think, close: async () => {} } }).seeded(at('convert'))
    await page.act({ type: 'pass' })
    expect(signals.map(({ aborted }) => aborted)).toEqual([false])
    await page.undo()
    expect(signals.map(({ aborted }) => aborted)).toEqual([true])
    expect(page.stored.state.decision.kind).toBe('convert')
  })
})
