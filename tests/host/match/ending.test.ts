import { describe, expect, it } from 'vitest'
import { range } from '../../../src-main/engine/lists.ts'
import { impossibilityIn } from '../../../src-main/host/library/impossible.ts'
import { verifyGame } from '../../../src-main/host/library/verify-game.ts'
import { partsOf } from '../../../src-main/host/match/parts.ts'
import { replayRound } from '../../../src-main/host/match/redo.ts'
import { tableResult } from '../../../src-main/host/match/table-result.ts'
import { listingOf } from '../../../src-main/saves/summary.ts'
import { lanTable } from '../../support/lan-table.ts'
import { testHost } from '../../support/test-host.ts'

const names = ['Ann', 'Ben', 'Cat']
const told = ({ log }) =>
  log.map(({ sentence }) => sentence.map((piece) => piece.text ?? piece).join('')).join('\n')
const inRound = (number) => (at) => at.round === number
const farAhead = (state) => (state.players[0].prestige = 5000)

/** It passes what an import and `saves verify` ask, and its steps lead to where it stands. */
async function expectSound({ saves, update, stored }) {
  const record = saves.slots.record(update.id)
  verifyGame(record)
  expect(await impossibilityIn(record, async () => {})).toBeNull()
  const { state, ending, outcome } = record.rounds
    .flatMap((round) => replayRound(partsOf(stored), round))
    .at(-1).snapshot
  expect([state, ending, outcome]).toEqual([stored.state, stored.ending, stored.outcome])
}

describe('the table’s result', () => {
  it.each([
    ['ranks a leader who conceded last', [0, 1, 2], [0, 1], { conceded: [0] }, [2, 0, 1]],
    ['ranks the first to concede lowest', [2, 0, 1], [0, 1], { conceded: [1, 0] }, [1, 2, 0]],
    ['keeps a tie among the rest', [1, 1, 0], [2], { conceded: [2] }, [0, 0, 2]],
    ['lets a person win a game that people stopped', [0, 1, 2], [0, 1], { stopped: true }, [0, 1, 2]],
    ['gives the best bot a game that one person stopped', [0, 2, 1], [0], { stopped: true }, [1, 2, 0]],
    ['gives that person no share of a tie', [0, 0, 2], [0], { stopped: true }, [1, 0, 2]],
    ['leaves that person’s lower place alone', [2, 0, 1], [0], { stopped: true }, [2, 0, 1]],
  ])('%s', (_, byScore, people, ending, places) => {
    const game = { result: () => ({ places: byScore, playedOut: true }) }
    const seats = range(3).map((seat) => ({ person: people.includes(seat) }))
    const winners = range(3).filter((seat) => places[seat] === 0)
    expect(tableResult({ game }, { seats, ending })).toMatchObject({ places, winners })
  })
})

describe('conceding', () => {
  it('is for good, through a restart, and a leader who concedes loses', async () => {
    const host = testHost()
    const table = { game: 'global-resolution', people: [0, 1], names, openHands: true }
    const first = await host.seeded({ ...table, rules: ['short-game'], until: inRound(9), edit: farAhead })
    await first.ask('table.concede', { seat: 0 })
    await host.service.close()

    const page = await testHost({ dataDir: host.dataDir }).open(first.update.id)
    expect(page.update.seats[0]).toMatchObject({ bot: 'normal', conceded: true })
    await expect(page.ask('table.handOver', { bot: null, seat: 0 })).rejects.toThrow('Ann has conceded')
    await expect(page.ask('table.concede', { seat: 0 })).rejects.toThrow('already conceded')
    await expect(page.ask('table.concede', { seat: 1 })).rejects.toThrow('the game is yours')
    const { result } = await page.playOn()
    expect(result).toMatchObject({ winners: [1], places: [1, 0], conceded: [0], stopped: false })
    expect(result.scorecards[0].note).toBe('Conceded, and so ranks last.')
    expect(told(page)).toMatch(/Ann concedes[^]*Ben wins with/)
    await expectSound(page)

    const { frames } = await page.ask('replay.open', { id: page.update.id })
    const fork = await page.ask('replay.playOn', { frame: frames - 2, viewer: 0 })
    expect(page.saves.slots.load(fork.id).snapshot.ending.conceded).toEqual([])
  })

  it.each(['global-resolution', 'globalization'])(
    'takes the lead from a seat at once, in %s',
    async (game) => {
      const table = { game, players: 3, people: [0, 1, 2], names, openHands: true }
      const page = await testHost().seeded(table)
      const [{ seat }] = page.update.headlines.stories
      await page.ask('table.concede', { seat })
      expect(page.update.headlines.stories[0].seat).not.toBe(seat)
      expect((await page.ask('table.previously')).standings.at(-1)).toMatchObject({ seat, place: 2 })
    },
  )

  it('ranks the first to concede lowest before the end, at the table and in the list of saves', async () => {
    const table = { game: 'global-resolution', players: 3, people: [0, 1, 2], names, openHands: true }
    const edit = ({ players }) => players.forEach((player, seat) => (player.prestige = 900 - 300 * seat))
    const page = await testHost().seeded({ ...table, until: inRound(2), edit })
    await page.ask('table.concede', { seat: 0 })
    await page.ask('table.concede', { seat: 1 })
    const { id, placesNow } = page.update
    expect(placesNow).toEqual([2, 1, 0])
    expect(await page.ask('saves.list', {})).toMatchObject([{ id, placesNow: [2, 1, 0], places: [] }])

    const { gameList } = page.saves
    expect(gameList.isWrong(id)).toBe(false)
    gameList.put(id, listingOf('From before rows named concessions', { ...page.stored, ending: undefined }))
    expect(gameList.isWrong(id)).toBe(false)
  })

  it('leaves the last place in the name of a guest who then goes home', async () => {
    const { owner, guest } = await lanTable()
    const ben = await guest('Ben', 2)
    await owner.ask('lan.handOver', { player: 2, bot: 'easy' })
    await ben.ask('table.concede')
    const conceded = { name: 'Ben', bot: 'easy', conceded: true }
    expect(owner.lan.lobby.players[2]).toMatchObject(conceded)
    await ben.ask('guest.stand', { player: 2 })
    expect(owner.update.seats[2]).toMatchObject(conceded)
    await guest('Zed', 2)
    expect(owner.update.seats[2]).toMatchObject(conceded)
  })

  it('earns nothing in a campaign, and leaves the next game to the person', async () => {
    const page = testHost().connect()
    const players = [
      { name: 'Ann', bot: null },
      { name: 'Wild', bot: 'random' },
    ]
    const legs = [{ game: 'globalization' }, { game: 'globalization' }]
    const { id } = await page.ask('campaigns.start', { name: 'Cup', players, legs })
    await page.ask('table.open', await page.ask('campaigns.play', { id }))
    await page.ask('table.concede')
    await page.ask('table.stop', { agree: true })
    await page.until(({ result }) => result)
    const { outcome } = (await page.ask('campaigns.get', { id })).legs[0]
    expect(outcome.map(({ points }) => points)).toEqual([0, 1])
    await page.ask('table.open', await page.ask('campaigns.play', { id }))
    expect(page.update.waysOut.mayConcede).toHaveLength(1)
  })
})

describe('stopping', () => {
  const friends = { game: 'global-resolution', players: 4, people: [0, 1, 2], lan: [1, 2], names }

  it('takes every person who is still playing, and one refusal ends the proposal', async () => {
    const { owner, guest } = await lanTable(friends)
    const [ben, cat, watcher] = [await guest('Ben', 1), await guest('Cat', 2), await guest('Wyn')]
    await expect(watcher.ask('table.stop', { agree: true })).rejects.toThrow('hold no seat')
    await expect(ben.ask('table.concede', { seat: 2 })).rejects.toThrow('not played on this device')
    await ben.ask('table.stop', { agree: true })
    expect(cat.update.waysOut.stop).toMatchObject({ agreed: [1], yetToAgree: [0, 2] })
    await cat.ask('table.stop', { agree: false })
    await owner.ask('table.stop', { agree: true })
    await ben.ask('table.stop', { agree: true })
    expect(watcher.update.progress.round).toBe('Turn 1 of 20')

    await cat.ask('table.concede')
    expect(watcher.update.progress).toMatchObject({ round: 'Turn 1 of 1', notice: 'Last turn' })
    expect(told(watcher)).toMatch(
      /Ben would like to stop after this turn[^]*Cat would rather play on[^]*Cat concedes[^]*It is agreed/,
    )
    await expect(ben.ask('table.stop', { agree: false })).rejects.toThrow('already agreed')
  })

  it.each([
    ['is given up', ({ ben }) => ben.ask('guest.stand', { player: 1 })],
    [
      'is given to another guest',
      ({ owner, wyn }) => owner.ask('lan.assign', { player: 1, guest: wyn.lan.you.id }),
    ],
  ])('drops the vote of a seat that %s, and keeps one whose person lets the AI play', async (_, change) => {
    const { owner, guest } = await lanTable(friends)
    const [ben, cat, wyn] = [await guest('Ben', 1), await guest('Cat', 2), await guest('Wyn')]
    await ben.ask('table.stop', { agree: true })
    await cat.ask('table.stop', { agree: true })
    await cat.ask('table.handOver', { bot: 'normal' })
    await cat.ask('table.handOver', { bot: null })
    await change({ owner, ben, wyn })
    await owner.ask('table.stop', { agree: true })
    expect(owner.update.waysOut.stop).toMatchObject({ agreed: [2, 0], yetToAgree: [1] })
    await expectSound(owner)
  })

  it.each([
    ['Trade', 'offer'],
    ['End', 'discard'],
  ])('ends Global Resolution with the turn, from its %s phase', async (phase, kind) => {
    const page = await testHost().seeded({
      game: 'global-resolution',
      until: ({ round, decision, state }) =>
        round === 3 && decision.kind === kind && state.phase === phase.toLowerCase(),
      edit: farAhead,
    })
    await page.ask('table.stop', { agree: true })
    await expectSound(page)
    const { result, progress } = await page.playOn()
    expect(progress.round).toBe('Turn 3 of 3')
    expect(result).toMatchObject({ winners: [1], stopped: true, playedOut: false })
    expect(result.scorecards[0].note).toContain('never a win')
    await expectSound(page)
  })

  it('gives Globalization one whole final round, with no knock and no bonus', async () => {
    const page = await testHost().seeded({
      game: 'globalization',
      players: 3,
      people: [0, 1],
      openHands: true,
      until: ({ round, decision }) => round === 3 && decision.kind === 'transactions',
    })
    await page.ask('table.stop', { agree: true })
    expect(page.update.progress.notice).toBe('Round 4 is the last')
    await expect(page.act({ type: 'knock' })).rejects.toThrow('agreed to stop')
    const { result, progress } = await page.playOn()
    expect(progress.round).toBe('Round 4')
    expect(told(page).match(/a last turn/g)).toHaveLength(3)
    expect(JSON.stringify(result.scorecards)).not.toMatch(/knock/i)
    await expectSound(page)
  })

  it.each(['global-resolution', 'globalization'])(
    'goes with an export of %s, as a concession does',
    async (game) => {
      const [host, other] = [testHost(), testHost()]
      const page = await host.seeded({ game, players: 3, people: [0, 1], until: ({ seat }) => seat === 0 })
      await page.ask('table.concede', { seat: 1 })
      await page.ask('table.stop', { agree: true })
      const { bytes } = (await host.service.exportFile(page.update.id)).value
      const copy = await other.open((await other.service.importFile(bytes)).value.id)
      expect(copy.stored.ending).toEqual({ conceded: [1], agreed: [], stopped: true })
      expect(copy.update.progress).toEqual(page.update.progress)
    },
  )

  it('is refused when there is nothing left to cut short', async () => {
    const table = { game: 'global-resolution', rules: ['short-game'], until: inRound(10) }
    const page = await testHost().seeded(table)
    expect(page.update.waysOut.stop).toBeNull()
    await expect(page.ask('table.stop', { agree: true })).rejects.toThrow('already the last turn')
  })
})
