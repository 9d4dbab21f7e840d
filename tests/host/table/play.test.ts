import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { gameModule, upgradesOf } from '../../../src-main/games/index.ts'
import { openSaves } from '../../../src-main/saves/saves.ts'
import { testHost } from '../../support/test-host.ts'

const growing = { game: 'global-resolution', until: ({ state }) => state.decision.kind === 'grow' }
const grow = { type: 'grow', trait: 'environment' }

describe.each(['global-resolution', 'globalization'])('a match of %s', (game) => {
  async function started(host, seed = 'match') {
    const page = host.connect()
    const choices = await page.ask('games.defaults', { game })
    const seats = choices.seats.slice(0, 2)
    await page.ask('table.open', await page.ask('games.start', { ...choices, seats, seed }))
    return page
  }

  it('is played to a result whose lines add up, and is listed as finished', async () => {
    const host = testHost()
    const page = await started(host)
    const { result, course, id } = await page.playOn()

    const totals = result.scorecards.map(({ lines }) => lines.reduce((sum, { amount }) => sum + amount, 0))
    expect(totals).toEqual(result.scores)
    expect(course.at(-1)).toEqual(result.scores)
    expect(course).toHaveLength(page.stored.round + 1)
    expect(await page.ask('saves.list')).toMatchObject([{ id, finished: true, winners: result.winners }])
    expect(await page.ask('saves.list', { finished: false })).toEqual([])
    expect(host.reports).toEqual([])
  })

  it('commits each action before any page sees it', async () => {
    const host = testHost()
    const page = await started(host)
    const outside = openSaves(host.dataDir, upgradesOf)
    const seen = []
    const push = ({ update }) => seen.push([update.revision, outside.slots.load(update.id).snapshot.revision])
    await host.service.connect({ role: 'owner', push }).request('table.open', { id: page.update.id })
    await page.playOn(({ revision }) => revision > 20)
    outside.db.close()

    expect(seen.length).toBeGreaterThan(20)
    expect(seen.filter(([shown, stored]) => shown !== stored)).toEqual([])
  })

  it('comes back to the same decision and the same log, and goes on as it would have', async () => {
    const first = testHost()
    const before = await started(first)
    await before.playOn(() => before.stored.round === 3)
    await first.service.close()

    const after = await testHost({ dataDir: first.dataDir }).open(before.update.id)
    expect({ ...after.update, log: null }).toEqual({ ...before.update, log: null })
    let log = after.log
    for (let { from } = after.update.log; from > 0;) {
      const older = await after.ask('table.log', { before: from })
      log = [...older.entries, ...log]
      from = older.from
    }
    expect(log).toEqual(before.log)

    const unbroken = await started(testHost())
    expect((await after.playOn()).result).toEqual((await unbroken.playOn()).result)
  })

  it('works out each board and prompt once, however many requests and pages need it', async () => {
    const host = testHost()
    const { id } = (await started(host)).update
    const record = host.saves.slots.record(id)
    const presenter = gameModule(game).present(record.snapshot.setup)
    const [board, prompt] = [vi.spyOn(presenter, 'board'), vi.spyOn(presenter, 'prompt')]
    vi.spyOn(gameModule(game), 'present').mockReturnValue(presenter)
    onTestFinished(() => vi.restoreAllMocks())

    const copy = host.saves.slots.add(record).id
    const [page] = await Promise.all([host.open(copy), host.open(copy)])
    const { revision } = await page.asked()
    await page.ask('table.preview', { revision, action: page.normalMove() })
    const { sheet } = await page.ask('table.hint', { revision })
    await page.playOn((update) => update.revision > revision + 10)

    expect(board).toHaveBeenCalledTimes(page.updates.length)
    // A hint for a sheet also names each question that it foresees.
    const [asked, foreseen] = [page.updates.filter(({ decision }) => decision), sheet?.reasons ?? []]
    expect(prompt).toHaveBeenCalledTimes(asked.length + foreseen.length)
  })

  it('keeps many games in progress apart', async () => {
    const host = testHost()
    const one = await started(host, 'one')
    const other = await started(host, 'other')
    const { revision } = await other.asked()
    await one.playOn((update) => update.revision > revision + 10)
    expect(other.stored.revision).toBe(revision)
    expect((await one.ask('saves.list')).map(({ id }) => id)).toEqual([one.update.id, other.update.id])
  })
})

describe('a bad action', () => {
  it.each([
    ['illegal', 0, { type: 'war' }, /\w+.*\.$/],
    ['of no known kind', 0, { type: 'win' }, /action is malformed at "type"/],
    ['malformed', 0, { type: 'grow', trait: 7 }, /action is malformed at "trait"/],
    ['no object', 0, 'grow', /action is malformed/],
    ['missing', 0, undefined, /malformed/],
    ['stale', -1, grow, /no longer open/],
    ['from the future', 1, grow, /no longer open/],
  ])('that is %s is refused with its reason, and changes nothing', async (_, offset, action, reason) => {
    const page = await testHost().seeded(growing)
    const before = page.stored
    const sent = page.ask('table.act', { revision: before.revision + offset, action })
    await expect(sent).rejects.toThrow(reason)
    expect(page.stored).toEqual(before)
    expect(page.updates).toHaveLength(1)
  })

  it('that is repeated counts once', async () => {
    const page = await testHost().seeded(growing)
    const { revision, state } = page.stored
    await page.ask('table.act', { revision, action: grow })
    await expect(page.ask('table.act', { revision, action: grow })).rejects.toThrow('no longer open')
    expect(page.stored.state.players[0].environment).toBe(state.players[0].environment + 1)
  })

  it("that is out of turn is refused, and so is a preview of the bot's decision", async () => {
    const thinkers = { think: () => new Promise(() => {}), close: async () => {} }
    const page = await testHost({ thinkers }).seeded(growing)
    while (page.update.decision) await page.act(page.normalMove())
    const before = page.stored
    const input = { revision: before.revision, action: grow }

    await expect(page.ask('table.act', input)).rejects.toThrow('It is not your move.')
    await expect(page.ask('table.preview', input)).rejects.toThrow('It is not your move.')
    expect(page.stored).toEqual(before)
  })

  it('after the end is refused', async () => {
    const page = await testHost().seeded({ game: 'globalization', until: 'end' })
    await expect(page.act({ type: 'knock' })).rejects.toThrow('The game is over.')
  })
})

describe('a new game', () => {
  const you = { side: 'india', bot: null }
  const rival = { side: 'usa', bot: 'normal' }

  it('seats nations in rank order, names them, and is remembered without its seed', async () => {
    const page = testHost().connect()
    const choices = { game: 'global-resolution', seats: [you, rival], rules: [] }
    await page.ask('settings.set', { name: "  <b>O'Neil</b>; DROP TABLE slots " })
    await page.ask('table.open', await page.ask('games.start', { ...choices, seed: '7' }))

    expect(page.update.seats).toMatchObject([
      { ...rival, name: 'United States' },
      { ...you, name: "<b>O'Neil</b>; DROP TABLE slots" },
    ])
    expect(page.update.viewer).toBe(1)
    expect(await page.ask('games.defaults', { game: 'global-resolution' })).toEqual(choices)
  })

  it('remembers the player’s typed name only until Settings has a newer one', async () => {
    const page = testHost().connect()
    const game = 'global-resolution'
    const names = async () => (await page.ask('games.defaults', { game })).seats.map(({ name }) => name)
    await page.ask('games.start', {
      game,
      seats: [
        { ...rival, name: 'Rex' },
        { ...you, name: 'Ada' },
      ],
      rules: [],
    })

    await page.ask('settings.set', { name: 'Player', sound: true })
    expect(await names()).toEqual(['Rex', 'Ada'])

    await page.ask('settings.set', { name: 'Grace' })
    await page.ask('table.open', await page.ask('games.start', await page.ask('games.defaults', { game })))
    expect(page.update.seats.map(({ name }) => name)).toEqual(['Rex', 'Grace'])
  })

  it.each([
    [{ game: 'chess' }, 'There is no game "chess"'],
    [{ seats: [you] }, 'takes 2 to 6 players, not 1'],
    [{ seats: [you, { ...rival, side: 'india' }] }, 'cannot have the same nation'],
    [{ seats: [you, { ...rival, side: 'mars' }] }, 'has no nation "mars"'],
    [{ seats: [{ ...you, name: 'x'.repeat(41) }, rival] }, 'at most 40 characters'],
    [{ seats: [{ ...you, name: ' ' }, rival] }, 'A name cannot be empty'],
    [{ rules: ['free-parking'] }, 'has no rule "free-parking"'],
  ])('with %j is refused', async (fault, reason) => {
    const page = testHost().connect()
    const choices = { game: 'global-resolution', seats: [you, rival], ...fault }
    await expect(page.ask('games.start', choices)).rejects.toThrow(reason)
    expect(await page.ask('saves.list')).toEqual([])
  })

  it('as a rematch has the same table and other dice', async () => {
    const host = testHost()
    const first = await host.seeded({ game: 'globalization', players: 3, until: 'end' })
    const second = await host.open((await first.ask('table.rematch')).id)
    expect(second.update.seats).toEqual(first.update.seats)
    expect(second.update.result).toBeNull()
    expect(second.stored.seed).not.toBe(first.stored.seed)
  })
})
