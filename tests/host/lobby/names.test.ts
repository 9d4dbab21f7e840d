import { describe, expect, it } from 'vitest'
import { toldApart } from '../../../src-main/host/match/names.ts'
import { lanHost, lanTable, mixedTable } from '../../support/lan-table.ts'
import { seedRecord } from '../../support/seed-save.ts'

const namesOf = (players) => players.map(({ name }) => name)
const legs = [{ game: 'globalization' }, { game: 'globalization' }]

describe('names that read alike', () => {
  const players = [
    { name: 'Ann', bot: 'normal' },
    { name: 'Ann', bot: null },
    { name: 'ann', bot: null },
    { name: 'You', bot: 'easy' },
  ]
  const apart = ['Ann (3)', 'Ann', 'ann (2)', 'You (2)']

  it('are told apart at a table, in a campaign and before the deal, and a person keeps theirs', async () => {
    const { owner } = await lanHost()
    const sides = ['usa', 'russia', 'china', 'japan']
    const asked = {
      game: 'global-resolution',
      seats: players.map((each, seat) => ({ ...each, side: sides[seat] })),
    }
    await owner.ask('table.open', await owner.ask('games.start', asked))
    expect(namesOf(owner.update.seats).toSorted()).toEqual(apart.toSorted())
    const campaign = await owner.ask('campaigns.start', { name: 'League', players, legs })
    expect(namesOf((await owner.ask('campaigns.get', campaign)).players)).toEqual(apart)
    await owner.ask('lan.open', await owner.ask('lan.prepare', asked))
    expect(namesOf(owner.lan.lobby.players)).toEqual(apart)
  })

  it('are told apart among guests, and from those at the table', async () => {
    const { owner, stranger } = await lanTable({ ...mixedTable, names: ['Ann'] })
    for (const player of [1, 2]) {
      const page = await stranger(`phone ${player}`)
      await page.ask('guest.join', { code: owner.lan.invitation.code, name: 'Ann' })
      await page.ask('guest.sit', { player })
    }
    expect(namesOf(owner.lan.lobby.guests)).toEqual(['Ann', 'Ann (2)'])
    expect(namesOf(owner.update.seats).slice(0, 3)).toEqual(['Ann', 'Ann (2)', 'Ann (3)'])
  })

  it('stay within the longest name', () => {
    expect(toldApart('n'.repeat(40), ['N'.repeat(40)])).toBe(`${'n'.repeat(36)} (2)`)
  })
})

describe('a seat takes its guest’s own name', () => {
  it('in a campaign, between its games and during one', async () => {
    const { owner, guest } = await lanHost()
    const players = [
      { name: 'Host', bot: null },
      { name: 'Amara', bot: null, lan: true },
    ]
    const campaign = await owner.ask('campaigns.start', { name: 'League', players, legs })
    await owner.ask('lan.open', campaign)
    await guest('Ann', 1)
    await owner.ask('table.open', await owner.ask('campaigns.play', campaign))
    expect(namesOf(owner.update.seats)).toEqual(['Host', 'Ann'])
    await owner.ask('lan.assign', { player: 1, guest: (await guest('Ben')).lan.you.id })
    for (const seats of [owner.update.seats, owner.lan.lobby.campaign.players])
      expect(namesOf(seats)).toEqual(['Host', 'Ben'])
  })

  it('even where the host wrote it on another seat', async () => {
    const { owner, guest } = await lanTable({ ...mixedTable, names: ['Host', 'Ann', 'Ben'] })
    await guest('Ben', 1)
    await guest('Ann', 2)
    expect(namesOf(owner.update.seats).slice(1, 3)).toEqual(['Ben', 'Ann'])
  })

  it('but not where two share a phone', async () => {
    const { owner, guest } = await lanTable({ ...mixedTable, names: ['Host', 'Ann', 'Ben'] })
    await guest('Ann', 1, 2)
    expect(namesOf(owner.update.seats).slice(1, 3)).toEqual(['Ann', 'Ben'])
  })

  it('in a rematch, while the result keeps the name that it was played under', async () => {
    const { owner, guest, saves } = await lanHost()
    const table = {
      game: 'global-resolution',
      people: [0, 1],
      lan: [1],
      names: ['Host', 'Ann'],
      until: 'end',
    }
    const { id } = saves.slots.add(seedRecord(table))
    for (const method of ['lan.open', 'table.open']) await owner.ask(method, { id })
    await guest('Ben', 1)
    expect(namesOf(owner.update.seats)).toEqual(['Host', 'Ann'])
    await owner.ask('table.open', await owner.ask('table.rematch'))
    expect(namesOf(owner.update.seats)).toEqual(['Host', 'Ben'])
  })
})

describe('a seat that a bot stands in for', () => {
  it.each([
    ['a guest takes it', (_, ben) => ben.ask('guest.sit', { player: 2 })],
    ['the host gives it', (owner, ben) => owner.ask('lan.assign', { player: 2, guest: ben.lan.you.id })],
    ['it comes to the desktop', (owner) => owner.ask('lan.toDesktop', { player: 2 })],
  ])('is logged as free when its guest is removed, and is the person’s once %s', async (_, take) => {
    const { owner, guest } = await lanTable()
    const free = owner.update.seats[2].name
    const [ann, ben] = [await guest('Ann', 2), await guest('Ben')]
    await owner.ask('lan.handOver', { player: 2, bot: 'normal' })
    await owner.ask('lan.remove', { guest: ann.lan.you.id })
    expect(owner.log.at(-1).sentence).toEqual([`The host removed Ann, and ${free}’s seat is free.`])
    expect(owner.update.seats[2]).toMatchObject({ name: free, bot: 'normal' })
    await take(owner, ben)
    expect(owner.update.seats[2].bot).toBeNull()
  })
})
