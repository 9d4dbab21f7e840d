import { describe, expect, it } from 'vitest'
import { scenario } from '../../games/globalization/scenario.ts'
import { testHost } from '../../support/test-host.ts'

const table = { players: [{ companies: ['Loco Motors'], hand: ['$10M', '$10M'], debt: 5 }] }
const seeded = { game: 'globalization', edit: (state) => Object.assign(state, scenario(table).state) }
const office = (region) => ({ type: 'buildOffice', region, borrow: null, spend: [] })
const run = (page, actions) => page.ask('table.actRun', { revision: page.update.revision, actions })

describe('a run of moves', () => {
  it('is shown once, and one Undo takes it back, and no more, after a restart', async () => {
    const host = testHost()
    const page = await host.seeded(seeded)
    await page.act(office(1))
    const [{ state }, updates] = [page.stored, page.updates.length]
    await run(page, [2, 3, 4].map(office))
    expect([page.stored.state.players[0].offices, page.updates.length]).toEqual([
      [0, 1, 2, 3, 4],
      updates + 1,
    ])
    await host.service.close()

    const resumed = await testHost({ dataDir: host.dataDir }).open(page.update.id)
    await resumed.undo()
    expect(resumed.stored.state).toEqual(state)
    expect(resumed.update.undoRefusal).toBeNull()
  })

  it.each([
    ['is refused', office(1), 'already have an office'],
    ['would show a card', { type: 'endTransactions' }, 'only moves that could be undone'],
  ])('changes nothing if one of its moves %s', async (_why, last, reason) => {
    const page = await testHost().seeded(seeded)
    const before = page.stored
    await expect(run(page, [office(1), last])).rejects.toThrow(reason)
    expect(page.stored).toEqual(before)
  })

  it('is previewed only for an option that takes several', async () => {
    const page = await testHost().seeded(seeded)
    const preview = (option) =>
      page.ask('table.previewDraft', { revision: page.update.revision, option, actions: [1, 2].map(office) })
    expect(await preview('office')).toMatchObject({
      confirm: 'Open 2 offices for $20M',
      run: [1, 2].map(office),
    })
    await expect(preview('repay')).rejects.toThrow('one move at a time')
    await expect(preview('bribe')).rejects.toThrow('no such option')
  })
})

it('previews the end of a turn with the standing orders that are on', async () => {
  const page = await testHost().seeded(seeded)
  const ending = () => page.update.decision.options.at(-1).preview
  expect(ending().odds).toBeDefined()
  await page.ask('table.orders', { start: [{ id: 'repay' }] })
  expect([ending().odds, ending().facts[0].value]).toEqual([undefined, 'repays $5M first'])
})
