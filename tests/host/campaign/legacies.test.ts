import { describe, expect, it } from 'vitest'
import { legacyIds } from '../../../src-main/engine/legacies.ts'
import { range } from '../../../src-main/engine/lists.ts'
import { gameModule } from '../../../src-main/games/index.ts'
import { LegacyDraft } from '../../../src-main/host/campaign/legacies.ts'
import { mendedCampaign } from '../../../src-main/host/campaign/mending.ts'
import { verifyCampaign } from '../../../src-main/host/library/verify-campaign.ts'
import { lanHost } from '../../support/lan-table.ts'
import { testHost } from '../../support/test-host.ts'

const game = 'globalization'
const firstOpen = ({ row }) => row.find(({ isOpen }) => isOpen).id

describe('the open row', () => {
  const full = ['old-money', 'good-name', 'mandate']
  /** Two players before the third game, who held these in the second. */
  function draftAfter(legacies, last = game) {
    const legs = [{ game }, { game, legacies }, { game: last }]
    const campaign = { seed: 'row', legacies: true, players: [{}, {}], legs }
    const draft = new LegacyDraft(campaign, 2)
    return { draft, turn: draft.turn([0, 1]), picks: () => legs[2].legacies }
  }

  it('is one longer than the table, and loses what is taken', () => {
    const { draft, turn, picks } = draftAfter([[], []])
    const take = firstOpen(turn)
    expect(() => draft.take(turn, { take: null, drop: null })).toThrow('Take one')
    draft.take(turn, { take, drop: null })
    const next = draft.turn([0, 1])
    expect(next.row.map(({ takenBy }) => takenBy)).toEqual([0, null, null])
    expect(() => draft.take(next, { take, drop: null })).toThrow('cannot be taken')
    expect(picks()).toEqual([[take], null])
  })

  it('refuses one that the player holds, or that is not in the row', () => {
    const players = range(6).map(() => ({}))
    const legacies = range(6).map((player) => legacyIds.slice(2 * player, 2 * player + 2))
    const draft = new LegacyDraft(
      { seed: 'row', legacies: true, players, legs: [{}, { legacies }, { game }] },
      2,
    )
    const { row } = draft.turn(range(6))
    const turn = draft.turn([legacies.findIndex((ids) => ids.includes(row[0].id))])
    expect(turn.row[0]).toMatchObject({ takenBy: null, isOpen: false })
    for (const take of [row[0].id, legacyIds.find((id) => row.every((card) => card.id !== id))])
      expect(() => draft.take(turn, { take, drop: null })).toThrow('cannot be taken')
  })

  it('gives a fourth only in place of one of three', () => {
    const { draft, turn, picks } = draftAfter([full, []])
    const take = firstOpen(turn)
    expect(() => draft.take(turn, { take, drop: null })).toThrow('replaces')
    expect(() => draft.take(turn, { take, drop: take })).toThrow('replaces')
    draft.take(turn, { take, drop: 'good-name' })
    expect(picks()[0]).toEqual(['old-money', 'mandate', take])
  })

  it.each(['globalization', 'global-resolution'])(
    'is read by bots for its worth in %s, when that is all to come',
    (last) => {
      const worth = (id) => gameModule(last).info.legacies[id].worth
      const { draft, turn } = draftAfter([full, []], last)
      const { take, drop } = draft.botsChoice(turn)
      const worths = [...full, ...turn.row.map(({ id }) => id)].map(worth)
      expect([worth(take), worth(drop)]).toEqual([
        Math.max(...worths.slice(3)),
        Math.min(...worths.slice(0, 3)),
      ])
    },
  )
})

describe('a campaign with legacies', () => {
  it('has a guest and the host pick, last place first, and keeps them in the next game', async () => {
    const host = await lanHost()
    const { owner } = host
    const players = [
      { name: 'Host', bot: null },
      { name: 'Ann', bot: null, lan: true },
    ]
    const { id } = await owner.ask('campaigns.start', {
      name: 'League',
      players,
      legs: [{ game }, { game }],
      legacies: true,
    })
    await owner.ask('lan.open', { id })
    const ann = await host.guest('Ann', 1)
    await owner.ask('table.open', await owner.ask('campaigns.play', { id }))
    await ann.ask('table.open', { id: ann.lan.lobby.slot })
    await Promise.all([owner.playOn(), ann.playOn()])

    const { next, players: standings } = ann.lan.lobby.campaign
    expect(next.order.map((player) => standings[player].points)).toEqual([0, 1])
    await expect(owner.ask('campaigns.play', { id })).rejects.toThrow('picked a legacy')
    await expect(ann.ask('guest.legacy', { player: 0, take: firstOpen(next) })).rejects.toThrow(
      'not your pick',
    )
    for (const player of next.order) {
      const pick = { player, take: firstOpen(ann.lan.lobby.campaign.next) }
      await (player === 1 ? ann.ask('guest.legacy', pick) : owner.ask('campaigns.legacy', { id, ...pick }))
    }
    const held = ann.lan.lobby.campaign.players.map(({ legacies: [only] }) => only)
    const slot = await owner.ask('campaigns.play', { id })
    await owner.ask('table.open', slot)
    expect(owner.update.legacies.map(({ name }) => name)).toEqual(held.map(({ name }) => name))
    expect(JSON.stringify(await owner.ask('table.dossier', { seat: 1 }))).toContain(held[1].effects[0].text)

    const there = testHost()
    const imported = (await there.service.importFile((await host.service.exportFile(id)).value.bytes)).value
    const stored = there.saves.campaigns.load(imported.id)
    expect(stored.legs[1].legacies).toEqual(held.map((each) => [each.id]))
    expect(mendedCampaign(there.saves, imported.id).campaign.legs).toEqual(stored.legs)

    const games = there.saves.gameList.legsOf(imported.id).map((leg) => there.saves.slots.record(leg.id))
    stored.legs[1].legacies.reverse()
    expect(() => verifyCampaign(stored, games)).toThrow('legacies of game 2')
  })
})
