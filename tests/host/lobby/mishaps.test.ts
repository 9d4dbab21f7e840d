import { describe, expect, it, vi } from 'vitest'
import { Mistake } from '../../../src-main/engine/mistake.ts'
import { lanHost, lanTable, mixedTable } from '../../support/lan-table.ts'
import { seedRecord } from '../../support/seed-save.ts'

const finishedTable = { ...mixedTable, until: 'end' }

describe('a hint that is on its way', () => {
  it.each([
    ['freed', (owner) => owner.ask('lan.assign', { player: 1, guest: null })],
    ['lost with its guest', (owner, ann) => owner.ask('lan.remove', { guest: ann.lan.you.id })],
  ])('is not given once the seat is %s', async (_, change) => {
    const { owner, guest } = await lanTable()
    const ann = await guest('Ann', 1)
    const hint = ann.ask('table.hint', { revision: ann.update.revision })
    await change(owner, ann)
    await expect(hint).rejects.toThrow('hold no seat')
  })

  it.each([null, 2])('is not given once the curtain has moved to %s', async (seat) => {
    const ann = await (await lanTable()).guest('Ann', 1, 2)
    await ann.ask('table.lift', { seat: 1 })
    const hint = ann.ask('table.hint', { revision: ann.update.revision })
    await ann.ask('table.lift', { seat })
    await expect(hint).rejects.toThrow(/first\.$/)
  })
})

describe('when the disk refuses', () => {
  it('the table still closes, and does not listen again until it can open', async () => {
    const { owner, saves, network, id } = await lanTable()
    saves.db.sqlite.pragma('query_only = ON')
    await expect(owner.ask('lan.close')).rejects.toThrow('cannot be written to')
    expect([network.listening, owner.lan.invitation, owner.lan.lobby]).toEqual([0, null, null])
    await expect(owner.ask('lan.open', { id })).rejects.toThrow('cannot be written to')
    expect(network.listening).toBe(0)
  })

  it('no seat changes hands unless the log can say so', async () => {
    const { owner, guest, saves } = await lanTable()
    const [ann, sam] = [await guest('Ann', 1), await guest('Sam')]
    const before = owner.lan.lobby.players
    vi.spyOn(saves.slots, 'advance').mockImplementation(() => {
      throw new Mistake('The disk is full.')
    })
    for (const change of [
      () => sam.ask('guest.sit', { player: 2 }),
      () => ann.ask('guest.stand', { player: 1 }),
      () => owner.ask('lan.assign', { player: 1, guest: sam.lan.you.id }),
      () => owner.ask('lan.assign', { player: 1, guest: null }),
      () => owner.ask('lan.toDesktop', { player: 1 }),
    ]) {
      await expect(change()).rejects.toThrow('disk is full')
      expect(owner.lan.lobby.players).toEqual(before)
    }
    expect([ann.update.held, sam.update.held]).toEqual([[1], []])
  })
})

describe('a page that fails', () => {
  it('keeps no news of the lobby from the others, and does not end the host', async () => {
    const { service, guest, reports } = await lanTable()
    const ann = await guest('Ann', 1)
    const push = () => {
      throw new Error('The window is gone.')
    }
    await service.connect({ role: 'owner', push }).request('session.hello', {})
    const sam = await guest('Sam')
    ann.connection.close()
    expect(sam.lan.lobby.guests).toMatchObject([{ name: 'Ann', here: false }, { name: 'Sam' }])
    expect(reports.at(-1)).toContain('The window is gone.')
  })
})

describe('a game that is over', () => {
  it('lets the host move seats for the rematch', async () => {
    const { owner, guest } = await lanTable(finishedTable)
    const ann = await guest('Ann', 1)
    await owner.ask('lan.toDesktop', { player: 1 })
    await owner.ask('lan.assign', { player: 0, guest: ann.lan.you.id })
    const { id } = await owner.ask('table.rematch')
    for (const page of [owner, ann]) await page.ask('table.open', { id })
    expect([owner.update.held, ann.update.held, ann.lan.lobby.isInPlay]).toEqual([[1], [0], true])
  })

  it('is not shown to waiting guests because the host looks at it', async () => {
    const { owner, guest, saves } = await lanHost()
    await owner.ask('lan.open', { id: null })
    const ann = await guest('Ann')
    await owner.ask('table.open', { id: saves.slots.add(seedRecord(finishedTable)).id })
    expect(ann.lan.lobby).toBeNull()
  })
})

describe('a game that is deleted', () => {
  it('does not let a guest who was removed meanwhile back in when it is restored', async () => {
    const { owner, guest, id } = await lanTable()
    const ann = await guest('Ann', 1)
    await owner.ask('saves.delete', { id, deleted: true })
    await owner.ask('lan.remove', { guest: ann.lan.you.id })
    await owner.ask('saves.delete', { id, deleted: false })
    expect([ann.lan.standing, owner.lan.lobby.players[1].guest]).toEqual(['stranger', null])
  })

  it('leaves in the room those who came back with no code, and seats them again if it is restored', async () => {
    const { owner, guest, stranger, id } = await lanTable()
    await guest('Ann', 1)
    await owner.ask('lan.close')
    await owner.ask('lan.open', { id })
    const ann = await stranger('Ann')
    await owner.ask('table.leave')
    await owner.ask('saves.delete', { id, deleted: true })
    expect(ann.lan).toMatchObject({ standing: 'guest', lobby: null })
    await owner.ask('saves.delete', { id, deleted: false })
    expect(ann.lan.lobby?.players[1].guest).toBe(ann.lan.you.id)
  })
})
