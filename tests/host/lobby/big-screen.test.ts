import { describe, expect, it } from 'vitest'
import { lanHost, lanTable } from '../../support/lan-table.ts'

describe('the big screen', () => {
  it.each(['global-resolution', 'globalization'])(
    'is told of %s just what a spectator is, on the LAN or in a window',
    async (game) => {
      const { owner, guest, screen, connect, id } = await lanTable({ game, people: [0, 1], lan: [1] })
      const ann = await guest('Ann', 1)
      const [sam, television, window] = [await guest('Sam'), await screen(), connect({ role: 'screen' })]
      await window.ask('table.open', { id })
      for (let moves = 0; moves < 20; moves++) {
        const page = owner.update.decision ? owner : ann
        await page.act(page.normalMove())
      }
      expect(sam.updates.length).toBeGreaterThan(20)
      expect(new Set(sam.updates.map(({ viewer }) => viewer))).toEqual(new Set(['spectator']))
      for (const page of [television, window]) expect(page.updates).toEqual(sam.updates)
      await expect(window.ask('saves.list')).rejects.toThrow('only watches')
    },
  )

  it('is no guest, shows the join code as it changes, and is not let in by that code', async () => {
    const { owner, guest, screen, connect } = await lanTable()
    const [ann, television] = [await guest('Ann'), await screen()]
    const { code } = owner.lan.invitation
    await expect(connect({ role: 'guest', address: 'Ann' }).ask('screen.hello', { code })).rejects.toThrow(
      'not the big screen’s code',
    )
    await owner.ask('lan.remove', { guest: ann.lan.you.id })
    expect(television.lan.wayIn.code).toBe(owner.lan.invitation.code)
    expect(television.lan).toMatchObject({ standing: 'screen', invitation: null, lobby: { guests: [] } })
  })

  it('follows the lobby from before the deal to the next game, and hears nothing once it closes', async () => {
    const { owner, screen, network } = await lanHost()
    await owner.ask('lan.open', { id: null })
    const television = await screen()
    await owner.ask('lan.showScreen')
    expect(network.browsed).toEqual([owner.lan.invitation.screenLink])
    const seats = [{ bot: null }, { bot: null, lan: true }]
    const undealt = await owner.ask('lan.prepare', { game: 'globalization', seats })
    expect(television.lan.lobby).toMatchObject({ ...undealt, slot: null })
    const first = await owner.ask('lan.start', undealt)
    for (const page of [owner, television]) await page.ask('table.open', first)
    const second = await owner.ask('table.rematch')
    expect(television.lan.lobby.slot).toBe(second.id)
    await expect(television.ask('table.open', first)).rejects.toThrow('not open to the LAN')
    await owner.ask('lan.close')
    expect(television.lan).toEqual({ standing: 'stranger', you: null, lobby: null, invitation: null })
  })
})
