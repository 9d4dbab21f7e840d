import { describe, expect, it } from 'vitest'
import { range } from '../../../src-main/engine/lists.ts'
import { partsOf } from '../../../src-main/host/match/parts.ts'
import { sealedFile } from '../../support/save-file.ts'
import { seedRecord } from '../../support/seed-save.ts'
import { testHost } from '../../support/test-host.ts'

const inRound = (wanted) => ({ players: 3, until: ({ round }) => round === wanted })

async function replayOf(record) {
  const host = testHost()
  const page = host.connect()
  const { id } = host.saves.slots.add(record)
  const info = await page.ask('replay.open', { id })
  const frame = (index, viewer = info.viewers[0]) => page.ask('replay.frame', { frame: index, viewer })
  const playOn = async (index, viewer = info.viewers[0]) =>
    (await page.ask('replay.playOn', { frame: index, viewer })).id
  return { host, id, info, frame, playOn }
}

describe.each(['global-resolution', 'globalization'])('a replay of %s', (game) => {
  it('shows each board and log as the player saw it', async () => {
    const page = await testHost().seeded({ game })
    await page.playOn(() => page.stored.round === 3)
    await page.ask('replay.open', { id: page.update.id })
    for (const { revision, board, progress } of page.updates) {
      const { table, held } = await page.ask('replay.frame', { frame: revision, viewer: 0 })
      expect([table.board, table.progress, held]).toEqual([board, progress, false])
    }
    const { table } = await page.ask('replay.frame', { frame: page.update.revision, viewer: 0 })
    expect(table.log.entries).toEqual(page.log.slice(-table.log.entries.length))
  })

  it("shows only the viewer's hand until the game is over, and then all", async () => {
    const open = await replayOf(seedRecord({ game, ...inRound(2) }))
    expect((await open.frame(3)).boards).toBeNull()
    await expect(open.frame(3, 1)).rejects.toThrow('stays hidden')
    await expect(open.playOn(3, 1)).rejects.toThrow('stays hidden')
    await expect(open.frame(open.info.frames)).rejects.toThrow('no such moment')

    const shared = await replayOf(seedRecord({ game, ...inRound(2), people: [0, 1] }))
    expect(shared.info.viewers).toEqual(['spectator'])

    const over = await replayOf(seedRecord({ game, until: 'end' }))
    expect((await over.frame(3)).boards[1]).toEqual((await over.frame(3, 1)).table.board)
  })

  it('holds the board where the rules have changed, and goes on from the next checkpoint', async () => {
    const record = seedRecord({ game, ...inRound(4) })
    record.rounds[1].steps[2].move.action = { type: 'a move of the old rules' }
    const { info, frame, playOn } = await replayOf(record)
    const [, start, next] = info.roundStarts
    const frames = await Promise.all(range(next - start + 1, start).map((index) => frame(index)))

    expect(frames.map(({ held }) => held)).toEqual([
      false,
      false,
      false,
      ...Array(next - start - 3).fill(true),
      false,
    ])
    expect(frames.at(-2).table.board).toEqual(frames[2].table.board)
    expect(frames.at(-2).table.log.entries.length).toBeGreaterThan(frames[2].table.log.entries.length)
    await expect(playOn(start + 3)).rejects.toThrow('rules have changed')
  })

  it('plays on from any moment with the same view, other luck, and the original left alone', async () => {
    const record = seedRecord({ game, until: 'end' })
    const { host, id, info, playOn } = await replayOf(record)
    const { game: rules } = partsOf(record.snapshot)
    const { checkpoint } = record.rounds[2]
    const fork = await playOn(info.roundStarts[2])
    const { state, chance } = host.saves.slots.load(fork).snapshot

    expect(rules.view(state, 0)).toEqual(rules.view(checkpoint.state, 0))
    expect(state).not.toEqual(checkpoint.state)
    expect(chance).not.toEqual(checkpoint.chance)
    await expect(playOn(info.frames - 1)).rejects.toThrow('game is over')

    const page = await host.open(await playOn(info.roundStarts[2] + 3))
    const { result, id: finished } = await page.playOn()
    expect(result.scorecards[0].lines.reduce((sum, line) => sum + line.amount, 0)).toBe(result.scores[0])
    expect(await page.ask('saves.examine', { id: finished })).toMatchObject({ damaged: false })
    expect(host.saves.slots.record(id)).toEqual(record)
  })

  it("keeps other people's secrets out of a game that is played on from an unfinished one", async () => {
    const record = seedRecord({ game, ...inRound(3), people: [0, 1] })
    const { host, info, playOn } = await replayOf(record)
    const fork = host.saves.slots.record(await playOn(info.frames - 1))
    expect(JSON.stringify(record)).toContain('"secret"')
    expect(JSON.stringify(fork)).not.toContain('"secret"')
    expect(JSON.stringify(fork)).not.toContain(`"seed":"${record.snapshot.seed}"`)
    fork.rounds.forEach(({ checkpoint }, round) => {
      expect(checkpoint.state).not.toEqual(record.rounds[round].checkpoint.state)
    })
  })

  it('follows every move of the past that a hot-seat game was played on from', async () => {
    const original = await replayOf(seedRecord({ game, ...inRound(3), people: [0, 1] }))
    const from = original.info.roundStarts[1] + 6
    const fork = original.host.saves.slots.record(await original.playOn(from))
    const { frame } = await replayOf(fork)
    for (const index of range(from + 1)) {
      const [{ table, ...shown }, { table: then }] = [await frame(index), await original.frame(index)]
      expect(shown).toMatchObject({ held: false, unkept: false, playOnRefusal: null })
      expect([table.board, table.course, table.log]).toEqual([then.board, then.course, then.log])
    }
    const imported = await testHost().service.importFile(sealedFile({ campaign: null, games: [fork] }))
    expect(imported).toMatchObject({ ok: true })
  })

  it('claims no change of rules in a past of which only the log was stored, and follows what came after', async () => {
    const original = await replayOf(seedRecord({ game, ...inRound(3), people: [0, 1], openHands: true }))
    const from = original.info.roundStarts[1] + 6
    const fork = original.host.saves.slots.record(await original.playOn(from))
    for (const step of fork.rounds.flatMap(({ steps }) => steps).slice(0, -1)) delete step.restart
    const { host, id, frame, playOn } = await replayOf(fork)
    const frames = await Promise.all(range(from + 2).map((index) => frame(index)))

    expect(frames.filter(({ held }) => held)).toEqual([])
    expect(frames.slice(-8).map(({ unkept }) => unkept)).toEqual([false, ...Array(6).fill(true), false])
    expect(frames.at(-1).table.board).toEqual((await original.frame(from)).table.board)
    await expect(playOn(from)).rejects.toThrow('was not kept')
    const again = await replayOf(host.saves.slots.record(await playOn(from + 1)))
    expect(await again.frame(from)).toMatchObject({ held: false, unkept: true })
    const { bytes } = (await host.service.exportFile(id)).value
    expect(await host.service.importFile(bytes)).toMatchObject({ ok: true })
  })

  it("stays a one-person game when it is played on from a rival's seat", async () => {
    const { host, info, playOn } = await replayOf(
      seedRecord({ game, players: 3, until: 'end', level: 'easy' }),
    )
    const page = await host.open(await playOn(info.roundStarts[1], 2))
    expect(page.stored.seats).toMatchObject([
      { person: false, bot: 'easy' },
      { person: false, bot: 'easy' },
      { person: true, bot: null },
    ])
    expect(await page.asked()).toMatchObject({ viewer: 2, toAct: 2, hotSeat: null })
  })
})

it('answers requests about a replay that were sent without waiting for it to open', async () => {
  const { saves, connect } = testHost()
  const page = connect()
  const ids = range(2).map((seed) => saves.slots.add(seedRecord({ game: 'globalization', seed })).id)
  const sent = ids.flatMap((id) => [
    page.ask('replay.open', { id }),
    page.ask('replay.frame', { frame: 0, viewer: 0 }),
  ])
  const [, first, , second] = await Promise.all(sent)
  expect([first.table.id, second.table.id]).toEqual(ids)
})

it('shows the rules as the replayed game was set up, and the printed ones otherwise', async () => {
  const page = await testHost().seeded({ game: 'global-resolution', rules: ['short-game'] })
  const { game, id } = page.update
  const asSetUp = await page.ask('games.reference', { game, id })
  await page.ask('table.leave')
  await page.ask('replay.open', { id })
  expect(await page.ask('games.reference', { game, id })).toEqual(asSetUp)
  expect(await page.ask('games.reference', { game })).not.toEqual(asSetUp)
})
