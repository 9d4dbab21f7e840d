import { describe, expect, it } from 'vitest'
import { lanHost } from '../../support/lan-table.ts'

const league = {
  name: 'League',
  players: [
    { name: 'Host', bot: null },
    { name: 'Ann', bot: null, lan: true },
  ],
  legs: [
    { game: 'globalization', rules: ['disaster-insurance', 'disaster-relief'] },
    { game: 'global-resolution' },
  ],
}

async function leagueTable() {
  const host = await lanHost()
  const { id } = await host.owner.ask('campaigns.start', league)
  await host.owner.ask('lan.open', { id })
  return { ...host, id, ann: await host.guest('Ann', 1) }
}

/** Makes the picks that are due, deals the next game and sits both pages down at it. */
async function dealNext({ owner, ann, id }) {
  for (let { next } = ann.lan.lobby.campaign; next.kind === 'pick'; { next } = ann.lan.lobby.campaign) {
    const pick = { player: next.player, side: next.player === 1 ? next.open[0].id : next.open.at(-1).id }
    if (next.player === 0) await expect(ann.ask('guest.pick', pick)).rejects.toThrow('not your pick')
    await (next.player === 1 ? ann.ask('guest.pick', pick) : owner.ask('campaigns.pick', { id, ...pick }))
  }
  await owner.ask('table.open', await owner.ask('campaigns.play', { id }))
  await ann.ask('table.open', { id: ann.lan.lobby.slot })
}

describe('a campaign on the LAN', () => {
  it('keeps a guest their place and their own picks, from the first game to the champion', async () => {
    const table = await leagueTable()
    const { owner, ann } = table
    // Ann takes the first nation, so in that game the campaign's second player has the first seat.
    for (const seat of [1, 0]) {
      await dealNext(table)
      expect([ann.update.held, ann.update.seats[seat].name]).toEqual([[seat], 'Ann'])
      await Promise.all([owner.playOn(), ann.playOn()])
      const seen = ann.updates.filter(({ id }) => id === ann.update.id).map(({ viewer }) => viewer)
      expect([new Set(seen), ann.lan.lobby.isInPlay]).toEqual([new Set([seat]), false])
    }
    expect(ann.lan.lobby.campaign.next.kind).toBe('over')
  })

  it('shows no stand-in once its game is over, since the next is dealt to the person', async () => {
    const table = await leagueTable()
    const { owner, ann } = table
    await dealNext(table)
    await owner.ask('lan.handOver', { player: 1, bot: 'normal' })
    await owner.playOn()
    expect(ann.lan.lobby.players[1].bot).toBeNull()
  })

  it('takes in waiting guests as soon as it starts, in time for their picks', async () => {
    const { owner, guest } = await lanHost()
    await owner.ask('lan.open', { id: null })
    const ann = await guest('Ann')
    const { id } = await owner.ask('campaigns.start', league)
    expect(ann.lan.lobby?.id).toBe(id)
  })

  it('sends its guests back to wait when it is deleted', async () => {
    const table = await leagueTable()
    const { owner, ann, id } = table
    await dealNext(table)
    await owner.ask('campaigns.delete', { id, deleted: true })
    expect(ann.lan).toMatchObject({ standing: 'guest', lobby: null })
    await expect(ann.ask('table.log', { before: 1 })).rejects.toThrow('No game is open.')
  })
})
