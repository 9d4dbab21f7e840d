import { isDeepStrictEqual } from 'node:util'
import { describe, expect, test } from 'vitest'
import { gameModule } from '../../../src-main/games/index.ts'
import { campaignScenario } from '../../../src-main/games/scenarios.ts'
import { byGame, rivalries } from '../../../src-main/host/career/record.ts'
import { challengeFor, noMarks } from '../../../src-main/host/challenge/challenge.ts'
import { newCode, readCode } from '../../../src-main/host/challenge/code.ts'
import { questionFor } from '../../../src-main/host/match/bot-turns.ts'
import { partsOf } from '../../../src-main/host/match/parts.ts'
import { dealChallenge, dealScenario } from '../../../src-main/host/match/scenario-game.ts'
import { Past } from '../../../src-main/host/match/past.ts'
import { flipBit } from '../../support/damage.ts'
import { asFile, sampleScenario } from '../../support/sample-scenario.ts'
import { nearbyThinkers, testHost } from '../../support/test-host.ts'

const game = 'global-resolution'
const own = async ({ service }, bytes = asFile(sampleScenario())) => (await service.importFile(bytes)).value

/** The sample, standing in for the campaign's first scenario. */
function firstScenario(host, changes?, name = 'Player') {
  const record = dealScenario(
    { ...sampleScenario(changes), id: 'the-gulf-war' },
    name,
    changes ? 'changed' : 'plain',
  )
  return host.open(host.saves.slots.add(record).id)
}

const openStops = async (page) =>
  (await page.ask('scenarios.map', { game })).stops.filter(({ isOpen }) => isOpen).map(({ id }) => id)

test('a medal opens the next scenarios, and outlasts a worse try and the deleting of its save', async () => {
  const host = testHost()
  const page = await firstScenario(host)
  expect(await openStops(page)).toEqual(['the-gulf-war'])
  await expect(page.ask('scenarios.start', { id: 'after-the-union' })).rejects.toThrow(
    'Win a medal in The Gulf War first.',
  )

  const { id, scenario } = await page.playOn()
  expect(scenario).toMatchObject({ medal: 'silver', goals: [{ met: true }, { met: true }, { met: false }] })
  await page.ask('saves.delete', { id, deleted: true })
  const { goals } = sampleScenario()
  const worse = await firstScenario(host, { goals: { ...goals, bronze: goals.gold } })
  expect((await worse.playOn()).scenario.medal).toBeNull()

  expect(await openStops(page)).toEqual(['the-gulf-war', 'open-for-business', 'after-the-union'])
  const map = await page.ask('scenarios.map', { game })
  expect(map).toMatchObject({ medals: { won: 2, of: 36 }, next: { id: 'open-for-business' } })
  expect(map.stops[0].briefing.best).toMatchObject({ medal: 'silver', tries: 2 })
  const next = await page.ask('scenarios.start', { id: 'after-the-union' })
  expect((await page.ask('scenarios.map', { game })).inProgress).toMatchObject([
    { slot: next.id, stop: 'after-the-union' },
  ])
})

test('the AI’s play earns no medal, and a new try is the player’s own again', async () => {
  const host = testHost()
  const page = await firstScenario(host)
  await page.ask('settings.set', { speed: 'instant' })
  await page.asked()
  await page.ask('table.handOver', { bot: 'normal' })
  await page.until(({ scenario }) => scenario.forfeit)
  await page.ask('table.handOver', { bot: null })
  expect((await page.playOn()).scenario).toMatchObject({
    medal: null,
    forfeit: expect.stringContaining('The AI'),
  })
  expect(await openStops(page)).toEqual(['the-gulf-war'])

  const again = await host.open((await page.ask('table.rematch')).id)
  expect(again.stored.seed).not.toBe(page.stored.seed)
  expect((await again.playOn()).scenario.medal).toBe('silver')
})

test('a game that is played on from a replay earns no medal, even after an Undo', async () => {
  const host = testHost()
  const page = await firstScenario(host)
  await page.ask('replay.open', { id: (await page.asked()).id })
  const fork = await host.open((await page.ask('replay.playOn', { frame: 0, viewer: 0 })).id)
  await fork.playOn(({ undoRefusal }) => undoRefusal === null)
  await fork.undo()
  expect((await fork.playOn()).scenario).toMatchObject({
    medal: null,
    forfeit: expect.stringContaining('replay'),
  })
  expect(await openStops(page)).toEqual(['the-gulf-war'])
})

test.each([
  ['copied', async ({ page, id }) => page.ask('saves.duplicate', { id })],
  [
    'exported, deleted and imported',
    async ({ page, id, service }) => {
      const { bytes } = (await service.exportFile(id)).value
      await page.ask('saves.delete', { id, deleted: true })
      const imported = await service.importFile(bytes)
      await page.ask('saves.delete', { id, deleted: false })
      return imported.value
    },
  ],
])('a try that is %s earns its medal only in the original, whose dice stay unknown', async (_, copyOf) => {
  const host = testHost()
  const first = await firstScenario(host)
  const { id, board } = await first.asked()
  const { chance } = first.stored
  const copy = await host.open((await copyOf({ page: first, id, service: host.service })).id)
  expect(copy.update.board).toEqual(board)
  expect(copy.stored.chance).not.toEqual(chance)
  expect((await copy.playOn()).scenario).toMatchObject({
    medal: null,
    forfeit: expect.stringContaining('copy'),
  })
  expect((await copy.ask('saves.examine', { id: copy.update.id })).damaged).toBe(false)
  expect(await openStops(copy)).toEqual(['the-gulf-war'])

  const original = await host.open(id)
  expect((await original.playOn()).scenario.medal).toBe('silver')
  const finished = await host.open((await original.ask('saves.duplicate', { id })).id)
  expect(finished.update.scenario.medal).toBe('silver')
})

test.each(['global-resolution', 'globalization'])(
  'a copy of a challenge of %s earns no medal',
  async (id) => {
    const host = testHost()
    const code = newCode(gameModule(id))
    const slot = host.saves.slots.add(dealChallenge(challengeFor(code, noMarks), 'Player', code.text))
    const copy = await host.open((await host.connect().ask('saves.duplicate', { id: slot.id })).id)
    expect((await copy.asked()).scenario.forfeit).toContain('copy')
    expect((await copy.ask('saves.examine', { id: copy.update.id })).damaged).toBe(false)
  },
)

describe.each(['GR-2XP1NZ', 'GZ-HZVXBV'])('an unfinished try at %s', (typed) => {
  test.each([
    ['a copy', (page, id) => page.ask('saves.duplicate', { id })],
    [
      'an import',
      async (_, id, service) => (await service.importFile((await service.exportFile(id)).value.bytes)).value,
    ],
    [
      'a game that is played on from it',
      async (page, id) => {
        const { frames } = await page.ask('replay.open', { id })
        return page.ask('replay.playOn', { frame: frames - 1, viewer: page.update.viewer })
      },
    ],
  ])('keeps its rivals’ hands out of the replay of %s', async (_, copyOf) => {
    const host = testHost()
    const code = readCode(typed)
    const { id } = host.saves.slots.add(dealChallenge(challengeFor(code, noMarks), 'Player', code.text))
    const page = await host.open(id)
    await page.playOn(() => page.stored.round === 3)
    const { viewer } = await page.asked()
    const original = new Past(host.saves.slots.record(id))
    const copy = await copyOf(page, id, host.service)
    const record = host.saves.slots.record(copy.id)
    const copied = new Past(record)
    const { game: rules } = original.parts
    const seen = (past, seat) =>
      original.steps.map((_step, frame) => rules.view(past.position(frame).snapshot.state, seat))

    expect(seen(copied, viewer)).toEqual(seen(original, viewer))
    for (const rival of [0, 1, 2].filter((seat) => seat !== viewer)) {
      const [shown, real] = [seen(copied, rival), seen(original, rival)]
      const handSize = (view) => view.handSizes?.[rival] ?? view.players[rival].handSize
      const holding = real.flatMap((view, frame) => (handSize(view) >= 3 ? frame : []))
      // A small hand of cash may be dealt again by chance.
      const alike = holding.filter((frame) => isDeepStrictEqual(shown[frame], real[frame]))
      expect(alike.length).toBeLessThan(holding.length / 2)
    }
    const secrets = copied.steps.flatMap(({ step }) => step.events.flatMap(({ secret }) => secret ?? []))
    expect(secrets.filter(({ seats }) => !seats.includes(viewer))).toEqual([])
    expect(JSON.stringify(record).includes(`"seed":"${code.text}"`)).toBe(false)
    expect(await page.ask('saves.examine', { id: copy.id })).toMatchObject({
      damaged: false,
      impossible: null,
    })

    const playing = await host.open(copy.id)
    await playing.playOn(({ undoRefusal }) => undoRefusal === null)
    await playing.undo()
    expect(playing.stored.playedOn).toBe(true)
  })
})

test('mending a damaged save does not hide that the AI played', async () => {
  const host = testHost()
  const page = await firstScenario(host, { length: { rounds: 3 } })
  const { id } = await page.asked()
  await page.ask('table.handOver', { bot: 'normal' })
  await page.until(({ scenario }) => scenario.forfeit)
  await page.ask('table.handOver', { bot: null })
  await page.ask('table.leave')
  flipBit(host.saves.db, 'snapshots', 'data', `slot = '${id}'`)
  await page.ask('saves.repair', { id })
  expect((await host.open(id)).update.scenario.forfeit).toContain('The AI')
})

test('a friend’s medal is not mine, but my new try at their game is', async () => {
  const host = testHost()
  await host.connect().ask('settings.set', { name: 'Ada' })
  const page = await firstScenario(host, undefined, 'Bo')
  await page.playOn()
  expect(await openStops(page)).toEqual(['the-gulf-war'])

  await (await host.open((await page.ask('table.rematch')).id)).playOn()
  await page.ask('settings.set', { name: 'Ada L' })
  const { stops } = await page.ask('scenarios.map', { game })
  expect(stops[0].briefing.best).toMatchObject({ medal: 'silver', tries: 1 })
})

test('a person who plays on in a puzzle rival’s seat is not advised by that rival’s rule', async () => {
  const host = testHost()
  const page = await firstScenario(host, { puzzle: { seed: 'fixed', solution: [] } })
  const roleIn = ({ stored }) => questionFor(partsOf(stored), stored, 1, 'hard').role
  await page.ask('replay.open', { id: (await page.playOn()).id })
  const fork = await host.open((await page.ask('replay.playOn', { frame: 0, viewer: 1 })).id)
  expect([roleIn(page), roleIn(fork)]).toEqual(['puzzle rival', undefined])
  expect(fork.update.seats.some(({ puzzleRival }) => puzzleRival)).toBe(false)
})

test('the goals’ figures are on the table, and neither a page nor a bot is told of the stacked deck', async () => {
  const questions = []
  const think = (question) => (questions.push(question), nearbyThinkers.think(question))
  const host = testHost({ thinkers: { ...nearbyThinkers, think } })
  const page = await host.open((await host.connect().ask('scenarios.start', await own(host))).id)
  expect((await page.asked()).scenario.goals.map(({ needs: [need] }) => need)).toMatchObject([
    { label: 'Banking Crisis', wanted: 'at least 1 ended', now: '0 ended', met: false },
    { label: 'Prestige against China', wanted: 'at least 1 PP above', now: '485 PP above', met: true },
    { label: 'Defence', wanted: '0', met: false },
  ])
  expect(JSON.stringify(page.pushes).includes('Holy War')).toBe(false)
  await page.playOn()
  expect(questions.map(({ style, role }) => [style, role])).toContainEqual(['green', undefined])
  expect(JSON.stringify(questions).match(/Holy War|"pile"|"goals"/)).toBeNull()
})

test('an exported game carries its scenario to a computer that never had the file', async () => {
  const [here, there] = [testHost(), testHost()]
  const { id } = await here.connect().ask('scenarios.start', await own(here))
  const imported = await there.service.importFile((await here.service.exportFile(id)).value.bytes)
  const page = await there.open(imported.value.id)
  expect((await page.playOn()).scenario).toMatchObject({ id: null, name: 'A Quiet Year', medal: 'silver' })
  expect((await page.ask('scenarios.brief', await own(there))).best).toMatchObject({ medal: 'silver' })
  expect((await page.ask('saves.examine', imported.value)).damaged).toBe(false)
  expect(await openStops(page)).toEqual(['the-gulf-war'])
})

test('a file reads alike in UTF-16', async () => {
  const host = testHost()
  const page = host.connect()
  const file = { ...campaignScenario('the-worlds-workshop'), id: undefined }
  const marked = Buffer.concat([Buffer.from([0xff, 0xfe]), asFile(file, 'utf16le')])
  expect(await page.ask('scenarios.brief', await own(host, marked))).toMatchObject({
    name: 'The World’s Workshop',
    length: '7 turns',
  })
})

test('a briefing’s time follows from the decisions that its scenario asks for', async () => {
  const host = testHost()
  const page = host.connect()
  const minutes = async (rounds) => {
    const file = await own(host, asFile(sampleScenario({ length: { rounds } })))
    const { id } = await page.ask('scenarios.brief', file)
    return (await page.ask('scenarios.duration', { id })).minutes
  }
  expect(await minutes(1)).toBe(5)
  // Each turn has an agenda and at most one desk, at a minute and a half each.
  expect(await minutes(10)).toBeGreaterThanOrEqual(15)
  expect(await minutes(10)).toBeLessThanOrEqual(35)
})

test.each([
  [
    'a puzzle’s rival is shown and counted at no level',
    { puzzle: { seed: 'fixed', solution: [] } },
    true,
    [],
  ],
  ['another scenario’s rival has its level', undefined, undefined, ['normal']],
])('%s', async (_, changes, puzzleRival, levels) => {
  const page = await firstScenario(testHost(), changes)
  const { seats } = await page.playOn()
  expect(seats.map((seat) => seat.puzzleRival)).toEqual([undefined, puzzleRival])
  expect(seats[1].style).toBe(puzzleRival ? undefined : 'green')
  const played = page.saves.career.tries('scenario', 'the-gulf-war').map((entry) => ({ entry, seat: 0 }))
  expect(rivalries(played).map(({ bot }) => bot)).toEqual(levels)
  expect(byGame(played)).toMatchObject([{ games: 1, levels: levels.map((level) => ({ level })) }])
})
