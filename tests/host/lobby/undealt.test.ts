import { describe, expect, it } from 'vitest'
import { lanHost } from '../../support/lan-table.ts'

const seats = [{ bot: null }, { bot: null, lan: true }, { bot: null, lan: true }, { bot: 'normal' }]
const withSides = (sides) => seats.map((seat, player) => ({ ...seat, side: sides[player] }))

async function gathering(asked = { game: 'global-resolution', seats: withSides({ 0: 'japan', 3: 'usa' }) }) {
  const host = await lanHost()
  const { id } = await host.owner.ask('lan.prepare', asked)
  await host.owner.ask('lan.open', { id })
  return { ...host, id, ann: await host.guest('Ann', 1), ben: await host.guest('Ben', 2) }
}

const each = (page, field) => page.lan.lobby.players.map((player) => player[field])

describe('a game that is set up in the lobby', () => {
  it('is dealt only when the host starts it, with each guest on the side that they chose', async () => {
    const { owner, ann, ben, id } = await gathering()
    await ann.ask('guest.side', { player: 1, side: 'china' })
    await ben.ask('guest.side', { player: 2, side: 'usa' })
    for (const page of [ann, ben]) await page.ask('guest.ready', { ready: true })
    expect(each(owner, 'ready')).toEqual([false, true, true, false])
    expect([await owner.ask('saves.list', {}), ann.lan.lobby.slot]).toEqual([[], null])

    const dealt = await owner.ask('lan.start', { id })
    const played = []
    for (const page of [owner, ann, ben]) {
      await page.ask('table.open', dealt)
      played.push(page.update.held.map((seat) => page.update.seats[seat]))
    }
    expect(played).toMatchObject([
      [{ name: 'Player', side: 'japan' }],
      [{ name: 'Ann', side: 'china' }],
      [{ name: 'Ben', side: 'usa' }],
    ])
    expect(ann.lan.lobby).toMatchObject({ slot: dealt.id, isInPlay: true, undealt: null })
    expect(each(owner, 'ready')).not.toContain(true)
    await expect(owner.ask('lan.start', { id })).rejects.toThrow('not waiting to be dealt')
    await expect(ann.ask('guest.ready', { ready: true })).rejects.toThrow('The game has begun.')
  })

  it('gives a guest a bot’s colour in exchange, but never another person’s or an unknown one', async () => {
    const { games } = await (await lanHost()).owner.ask('catalog.get')
    const [a, b, c, d] = games.find(({ id }) => id === 'globalization').sides.map(({ id }) => id)
    const { owner, ann, id } = await gathering({ game: 'globalization', seats: withSides([a, b, c, d]) })
    const choose = (side, player = 1) => ann.ask('guest.side', { player, side })
    await expect(choose(a)).rejects.toThrow('Player has chosen that one.')
    await expect(choose(c)).rejects.toThrow('Ben has chosen that one.')
    await expect(choose('mauve')).rejects.toThrow('no colour "mauve"')
    await expect(choose(d, 2)).rejects.toThrow('That seat is not yours.')
    await choose(d)
    expect(each(owner, 'side')).toEqual([a, d, c, b])
    await owner.ask('lan.side', { id, player: 0, side: c })
    await choose(null)
    expect(each(ann, 'side')).toEqual([c, null, a, b])
  })

  it('can start with nobody ready and a seat still free', async () => {
    const { owner, ben, guest, id } = await gathering()
    await ben.ask('guest.ready', { ready: true })
    await ben.ask('guest.stand', { player: 2 })
    await expect(ben.ask('guest.ready', { ready: true })).rejects.toThrow('Take a seat first.')
    await owner.ask('lan.start', { id })
    const free = owner.lan.lobby.players.findIndex(({ place, guest }) => place === 'lan' && !guest)
    expect(each(owner, 'name')).not.toContain('Ben')
    expect((await guest('Cat', free)).update.held).toEqual([free])
  })

  it('refuses at once a table that could not be dealt, and keeps the one before', async () => {
    const { owner, id } = await gathering()
    await expect(owner.ask('lan.prepare', { game: 'globalization', seats: [] })).rejects.toThrow(
      'players, not 0',
    )
    expect(owner.lan.lobby.id).toBe(id)
  })

  it('keeps its seats, sides and who is ready through a restart', async () => {
    const { owner, ann, service, dataDir } = await gathering()
    await ann.ask('guest.side', { player: 1, side: 'china' })
    await ann.ask('guest.ready', { ready: true })
    const { players } = owner.lan.lobby
    await service.close()
    const again = await lanHost({ dataDir })
    await again.service.openLan()
    expect(again.owner.lan.lobby.players).toEqual(players)
  })
})
