import { gunzipSync } from 'node:zlib'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { lanHost, lanTable, mixedTable } from '../../support/lan-table.ts'
import { seedRecord } from '../../support/seed-save.ts'

const lastLine = (page) => page.log.at(-1).sentence[0]

describe('opening to the LAN', () => {
  it('listens only between opening and closing, however fast they are clicked', async () => {
    const { owner, network } = await lanHost()
    expect([network.listening, owner.lan.invitation]).toEqual([0, null])
    await Promise.all([owner.ask('lan.open', { id: null }), owner.ask('lan.open', { id: null })])
    expect(network.listening).toBe(1)
    await Promise.all([owner.ask('lan.open', { id: null }), owner.ask('lan.close')])
    expect([network.listening, owner.lan.invitation]).toEqual([0, null])
  })

  it('stays shut if the game does not exist', async () => {
    const { owner, network } = await lanHost()
    await expect(owner.ask('lan.open', { id: 'nothing' })).rejects.toThrow('no saved game')
    expect(network.listening).toBe(0)
  })

  it('gives a link with the code, on the address that the host picks', async () => {
    const { owner, network } = await lanTable()
    const { code, link } = owner.lan.invitation
    expect(code).toMatch(/^[A-Z2-9]{6}$/)
    expect(link).toBe(`http://192.168.1.20:47111/?code=${code}`)
    await owner.ask('lan.address', { address: '10.0.0.5' })
    expect(owner.lan.invitation.link).toBe(`http://10.0.0.5:47111/?code=${code}`)
    await expect(owner.ask('lan.address', { address: '10.9.9.9' })).rejects.toThrow('no such address')
    expect(network.announced.at(-1)).toBe('Global Resolution')
  })

  it('brings waiting guests to the first game with a LAN seat, and to no other', async () => {
    const { owner, guest, saves } = await lanHost()
    await owner.ask('lan.open', { id: null })
    const ann = await guest('Ann')
    const [solo, shared, other] = [{ game: 'globalization' }, mixedTable, mixedTable].map(
      (table) => saves.slots.add(seedRecord(table)).id,
    )
    for (const id of [solo, shared, other]) await owner.ask('table.open', { id })
    expect(ann.lan.lobby.slot).toBe(shared)
    for (const id of [solo, other])
      await expect(ann.ask('table.open', { id })).rejects.toThrow('not open to the LAN')
  })
})

describe('joining', () => {
  it('forgives case and spaces in the code, and tells a stranger nothing', async () => {
    const { owner, stranger } = await lanTable()
    const page = await stranger('Ann')
    expect(page.lan).toEqual({ standing: 'stranger', you: null, lobby: null, invitation: null })
    const code = owner.lan.invitation.code.toLowerCase().replace(/^.../, ' $& ')
    await page.ask('guest.join', { code, name: 'Ann' })
    expect(page.lan).toMatchObject({ standing: 'guest', invitation: null })
    expect(owner.lan.lobby.guests).toMatchObject([{ name: 'Ann', here: true }])
  })

  it('makes an address wait a minute after five wrong codes, and no other', async () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    onTestFinished(() => vi.useRealTimers())
    const { owner, stranger, guest } = await lanTable()
    const join = async (device, code) =>
      (await stranger(device, 'one address')).ask('guest.join', { code, name: 'Eve' })
    for (const device of 'abcde') await expect(join(device, 'WRONG1')).rejects.toThrow('not the join code')
    await expect(join('f', owner.lan.invitation.code)).rejects.toThrow('Too many wrong codes')
    expect((await guest('Ann')).lan.standing).toBe('guest')
    vi.advanceTimersByTime(60_000)
    await expect(join('f', owner.lan.invitation.code)).resolves.toBeNull()
  })

  it('gives each page the view of its own seats, and a spectator the public one', async () => {
    const { owner, guest } = await lanTable()
    const [ann, sam] = [await guest('Ann', 1), await guest('Sam')]
    expect(ann.update).toMatchObject({ held: [1], viewer: 1, decision: { kind: 'grow' } })
    expect(sam.update).toMatchObject({ held: [], viewer: 'spectator', decision: null })
    expect(owner.update).toMatchObject({ held: [0], viewer: 0, decision: null })
    expect(owner.update.seats[1].name).toBe('Ann')
    await expect(sam.act(ann.normalMove())).rejects.toThrow('You are watching')
    await expect(owner.act(ann.normalMove())).rejects.toThrow('not your move')
    for (const player of [0, 1])
      await expect(sam.ask('guest.sit', { player })).rejects.toThrow('That seat is taken.')
    await expect(sam.ask('guest.sit', { player: 3 })).rejects.toThrow('not a person’s seat')
  })

  it('puts a curtain on a guest device that holds two seats', async () => {
    const { guest } = await lanTable()
    expect((await guest('Ann', 1, 2)).update).toMatchObject({
      held: [1, 2],
      viewer: 'spectator',
      hotSeat: {},
    })
  })
})

describe('a guest', () => {
  it('gives up a wrong seat, which gets its own name back, and takes the right one', async () => {
    const { owner, guest } = await lanTable()
    const [, wrong, right] = owner.update.seats.map(({ name }) => name)
    const ann = await guest('Ann', 1)
    await ann.ask('guest.stand', { player: 1 })
    expect(ann.update).toMatchObject({ held: [], viewer: 'spectator', decision: null })
    expect(lastLine(owner)).toBe(`Ann gave up ${wrong}’s seat.`)
    await ann.ask('guest.sit', { player: 2 })
    expect(lastLine(owner)).toBe(`Ann took ${right}’s seat.`)
    expect(owner.lan.lobby.players.slice(1, 3)).toMatchObject([
      { name: wrong, place: 'lan', guest: null },
      { name: 'Ann', guest: ann.lan.you.id },
    ])
  })

  it('can give up no seat but their own', async () => {
    const { guest } = await lanTable()
    const [ann, sam] = [await guest('Ann', 1), await guest('Sam')]
    for (const player of [0, 1, 2, 3, 9])
      await expect(sam.ask('guest.stand', { player })).rejects.toThrow('That seat is not yours.')
    expect(ann.update.held).toEqual([1])
  })

  it('is told in the lobby when their seat must move, unless a bot plays it', async () => {
    const { owner, guest } = await lanTable()
    const [ann, ben] = [await guest('Ann', 1), await guest('Ben', 2)]
    await ben.ask('table.leave')
    expect(ben.lan.lobby.awaited).toBe(1)
    while (ann.update.decision) await ann.act(ann.normalMove())
    expect(ben.lan.lobby.awaited).toBe(2)
    await owner.ask('lan.handOver', { player: 2, bot: 'normal' })
    expect(ben.lan.lobby.awaited).toBeNull()
  })
})

describe('the host', () => {
  it('removes a guest, who then hears nothing and cannot use the old code', async () => {
    const { owner, guest } = await lanTable()
    const ann = await guest('Ann', 1)
    const { code } = owner.lan.invitation
    await owner.ask('lan.remove', { guest: ann.lan.you.id })
    const heard = ann.updates.length
    await owner.ask('lan.toDesktop', { player: 1 })
    expect([ann.lan.standing, ann.lan.lobby, ann.updates.length]).toEqual(['stranger', null, heard])
    await expect(ann.ask('guest.join', { code, name: 'Ann' })).rejects.toThrow('not the join code')
  })

  it('frees a seat, gives it to another device, and takes it to the desktop, each in the log', async () => {
    const { owner, guest } = await lanTable()
    const [ann, phone] = [await guest('Ann', 1), await guest('Phone')]
    await owner.ask('lan.assign', { player: 1, guest: null })
    expect([ann.update.viewer, lastLine(ann)]).toEqual([
      'spectator',
      'Ann’s seat is free for a guest on the LAN.',
    ])
    await owner.ask('lan.assign', { player: 1, guest: phone.lan.you.id })
    expect([phone.update.viewer, lastLine(ann)]).toEqual([1, 'The host gave Ann’s seat to Phone.'])
    await owner.ask('lan.toDesktop', { player: 1 })
    expect([phone.update.held, owner.update.held]).toEqual([[], [0, 1]])
    expect(lastLine(ann)).toBe('Phone’s seat is now played at the host’s desktop.')
  })

  it('gives the seat of an absent player to a bot, and back', async () => {
    const { owner, guest, stranger, id } = await lanTable()
    const ann = await guest('Ann', 1)
    ann.connection.close()
    expect(owner.lan.lobby.guests[0].here).toBe(false)
    await owner.ask('lan.handOver', { player: 1, bot: 'normal' })
    await owner.until(({ toAct }) => toAct === 2)
    expect(owner.lan.lobby.players[1].bot).toBe('normal')
    await owner.ask('lan.handOver', { player: 1, bot: null })
    const back = await stranger('Ann')
    await back.ask('table.open', { id })
    expect([back.update.viewer, back.update.seats[1].bot]).toEqual([1, null])
  })

  it('cannot see the hand of a guest in the replay of an unfinished game', async () => {
    const { owner, id } = await lanTable()
    expect((await owner.ask('replay.open', { id })).viewers).toEqual([0])
  })

  it('empties the table by deleting its game', async () => {
    const { owner, guest, id } = await lanTable()
    const ann = await guest('Ann', 1)
    await owner.ask('saves.delete', { id, deleted: true })
    expect(ann.lan).toMatchObject({ standing: 'guest', lobby: null })
  })

  it('takes the guests and their seats on to a rematch', async () => {
    const { owner, guest } = await lanTable()
    const ann = await guest('Ann', 1)
    const { id } = await owner.ask('table.rematch')
    await ann.ask('table.open', { id: ann.lan.lobby.slot })
    expect(ann.update).toMatchObject({ id, held: [1] })
  })
})

describe('coming back', () => {
  it('finds the same seat days later with no code, while a spectator must give the new one', async () => {
    const first = await lanTable()
    const { decision } = (await first.guest('Ann', 1)).update
    await first.guest('Sam')
    await first.owner.ask('lan.close')
    await first.service.close()

    const { owner, stranger } = await lanHost({ dataDir: first.dataDir })
    await owner.ask('lan.open', { id: first.id })
    const ann = await stranger('Ann')
    await ann.ask('table.open', { id: first.id })
    expect(ann.update.decision).toEqual(decision)
    expect((await stranger('Sam')).lan.standing).toBe('stranger')
  })

  it('finds the same table and code after a host that was left open starts again', async () => {
    const first = await lanTable()
    await first.guest('Sam')
    const { code } = first.owner.lan.invitation
    await first.service.close()
    const { service, stranger } = await lanHost({ dataDir: first.dataDir })
    expect((await service.openLan()).code).toBe(code)
    expect((await stranger('Sam')).lan.lobby.slot).toBe(first.id)
  })

  it('does not double an action that is sent again', async () => {
    const { guest, stranger, id } = await lanTable()
    const ann = await guest('Ann', 1)
    const sent = { revision: ann.update.revision, action: ann.normalMove() }
    await ann.ask('table.act', sent)
    const back = await stranger('Ann')
    await back.ask('table.open', { id })
    await expect(back.ask('table.act', sent)).rejects.toThrow('no longer open')
    expect(back.stored.revision).toBe(sent.revision + 1)
  })

  it('leaves what identifies a device out of an exported game', async () => {
    const { guest, service, id } = await lanTable()
    const ann = await guest('Ann', 1)
    const file = gunzipSync((await service.exportFile(id)).value.bytes).toString()
    expect(file).toContain('"Ann"')
    expect(file).not.toContain(ann.lan.you.id)
  })
})
