import { describe, expect, it } from 'vitest'
import { scenario } from '../../games/globalization/scenario.ts'
import { seedCampaign } from '../../support/seed-campaign.ts'
import { seedRecord } from '../../support/seed-save.ts'
import { testHost } from '../../support/test-host.ts'

const hourMs = 60 * 60 * 1000
const textOf = ({ sentence }) => sentence.map((piece) => piece.text ?? piece).join('')

function left(hours, options) {
  const host = testHost()
  const { id } = host.saves.slots.add(seedRecord(options))
  const since = Date.now() - hours * hourMs
  host.saves.db.run('UPDATE slots SET saved_at = ?', since)
  return { ...host, id, since }
}

describe('Previously', () => {
  it.each([
    [23, false],
    [25, true],
    [-9000, false],
  ])('after %i hours is due: %s, until it has been read', async (hours, isDue) => {
    const host = left(hours, { game: 'globalization' })
    const page = await host.open(host.id)
    expect(await page.ask('table.previously')).toMatchObject({ isDue, move: 'It is your move.' })
    await page.ask('table.catchUp')
    expect(await (await host.open(host.id)).ask('table.previously')).toMatchObject({ isDue: false })
  })

  it('names a debt and a Disaster', async () => {
    const table = { players: [{ debt: 40, offices: ['China'] }], disasters: ['China', 'Middle East'] }
    const host = left(48, {
      game: 'globalization',
      edit: (state) => Object.assign(state, scenario(table).state),
    })
    const { open } = await (await host.open(host.id)).ask('table.previously')
    expect(open[0].rows.map(textOf)).toEqual([
      'A debt of $40M must be repaid to knock or win',
      'Disaster in China halves the draw',
    ])
  })

  it('keeps orders and hands behind the curtain, and comes again for one who has orders', async () => {
    const host = left(48, { game: 'globalization', people: [0, 1], names: ['Ada', 'Bo'] })
    const page = await host.open(host.id)
    await page.ask('table.lift', { seat: 1 })
    const [{ order, label }] = page.update.orders
    await page.ask('table.orders', { start: [order] })
    await page.ask('table.lift', { seat: null })

    const shared = await page.ask('table.previously')
    expect(shared).toMatchObject({ isDue: true, orders: null, since: host.since })
    expect(shared.open.map(({ title }) => title)).toEqual(['Open against Ada', 'Open against Bo'])
    for (const { seat, score } of shared.standings) expect(score).toBe(page.update.course.at(-1)[seat])
    await page.ask('table.catchUp')
    await page.ask('table.lift', { seat: 0 })
    expect(await page.ask('table.previously')).toMatchObject({ isDue: false, orders: [] })
    await page.ask('table.lift', { seat: 1 })
    expect(await page.ask('table.previously')).toMatchObject({ isDue: true, orders: [label] })
  })

  it('is still due for a guest, whose own arrival has changed the date', async () => {
    const until = ({ state }) => state.players[1].crises.length > 0
    const host = left(48, { game: 'global-resolution', people: [0, 1], lan: [1], until })
    const owner = host.connect()
    await owner.ask('session.hello')
    await owner.ask('lan.open', { id: host.id })
    const guest = await host.stranger('Ann')
    await guest.ask('guest.join', { code: owner.lan.invitation.code, name: 'Ann' })
    await guest.ask('guest.sit', { player: 1 })
    await guest.ask('table.open', { id: host.id })
    const { isDue, since, open } = await guest.ask('table.previously')
    expect([isDue, since, open[0].title]).toEqual([true, host.since, 'Open against you'])
    const { players, globals } = guest.stored.state
    expect(open[0].rows).toHaveLength(players[1].crises.length + globals.length)
  })
})

it('new saves get names that tell them apart', async () => {
  const host = testHost()
  const owner = host.connect()
  const start = (game, seats) => owner.ask('games.start', { game, seats })
  const china = [{ side: 'china', bot: null }, { bot: 'easy' }, { bot: 'hard' }]
  await start('global-resolution', china)
  const { id } = await start('global-resolution', china)
  await (await host.open(id)).ask('table.rematch')
  await start('global-resolution', [
    { name: 'Bo', side: 'china', bot: null },
    { name: 'Cy', side: 'russia', bot: null },
  ])
  await start('globalization', [{ bot: null }, { bot: 'normal' }])
  expect((await owner.ask('saves.list')).map(({ name }) => name).sort()).toEqual([
    'Global Resolution: China against Hard',
    'Global Resolution: China against Hard (2)',
    'Global Resolution: China against Hard (3)',
    'Global Resolution: Cy and Bo',
    'Globalization: Player against Normal',
  ])
})

it('the campaigns in progress leave out one that is over', async () => {
  const host = testHost()
  const games = ['globalization', 'globalization']
  seedCampaign(host.dataDir, { games, played: 0, name: 'Open' })
  seedCampaign(host.dataDir, { games, played: 2, name: 'Over' })
  expect(await host.connect().ask('campaigns.inProgress', { limit: 1 })).toMatchObject([{ name: 'Open' }])
})
