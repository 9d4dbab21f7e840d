import { describe, expect, it } from 'vitest'
import { chooseHeadlines } from '../../../src-main/engine/headlines.ts'
import { partsOf } from '../../../src-main/host/match/parts.ts'
import { Chronicle } from '../../../src-main/host/table/chronicle.ts'
import { headlinesFor } from '../../../src-main/host/table/headlines.ts'
import { plainText } from '../../games/global-resolution/present/positions.ts'
import { regionOf } from '../../games/globalization/present/positions.ts'
import { scenario } from '../../games/globalization/scenario.ts'
import { seedRecord } from '../../support/seed-save.ts'
import { testHost } from '../../support/test-host.ts'

const linesOf = ({ log }) => log.map(({ sentence }) => plainText(sentence))
const market = (table, more) => ({
  game: 'globalization',
  edit: (state) => Object.assign(state, scenario(table).state),
  ...more,
})

it('chooses the weightiest stories, two at most of one seat, and none of the round before', () => {
  const story = (key, seat, weight) => ({ key, seat, weight, sentence: [] })
  const stories = [...'abcdefgh'].map((key, index) => story(key, Math.max(0, index - 3), 10 - index))
  const chosen = chooseHeadlines(stories.toReversed(), [story('a', 0, 1)])
  expect(chosen.map(({ key }) => key).join('')).toBe('bcefg')
})

describe.each(['global-resolution', 'globalization'])('%s', (game) => {
  it('has one to five headlines in every round, and none twice running', () => {
    const { snapshot, rounds } = seedRecord({ game, players: 4, until: 'end' })
    const chronicle = new Chronicle(partsOf(snapshot), (number) => rounds[number - 1])
    let last = []
    for (const moment of [...rounds.map(({ checkpoint }) => checkpoint), snapshot]) {
      const told = headlinesFor(chronicle, moment, 0).stories.map(({ sentence }) => plainText(sentence))
      expect(told.length).toBeGreaterThan(0)
      expect(told.length).toBeLessThanOrEqual(5)
      for (const text of told) expect(text).not.toMatch(/undefined|NaN|_| {2}/)
      expect(told.filter((text) => last.includes(text))).toEqual([])
      last = told
    }
  })

  it('gives a replay the headlines, log and dossier that the table had', async () => {
    const page = await testHost().seeded({ game, players: 3, until: ({ round }) => round === 4 })
    const { frames } = await page.ask('replay.open', { id: page.update.id })
    const place = { frame: frames - 1, viewer: 0 }
    expect((await page.ask('replay.frame', place)).table.headlines).toEqual(page.update.headlines)
    const whole = await page.ask('replay.log', place)
    expect(whole[0].id).toBe(0)
    expect(page.log).toMatchObject(whole.slice(-page.log.length))
    expect(await page.ask('replay.dossier', { ...place, seat: 1 })).toEqual(
      await page.ask('table.dossier', { seat: 1 }),
    )
    await expect(page.ask('replay.log', { ...place, viewer: 1 })).rejects.toThrow('stays hidden')
    await expect(page.ask('table.dossier', { seat: 3 })).rejects.toThrow('no such seat')
  })
})

it('marks an order’s move, and a pass that left no event, for their owner alone', async () => {
  const page = await testHost().seeded({
    game: 'global-resolution',
    until: ({ decision }) => decision.kind === 'offer',
  })
  await page.ask('table.orders', {
    start: page.update.orders.filter(({ suggested }) => suggested).map(({ order }) => order),
  })
  await page.asked()
  const marked = page.log.filter(({ byOrder }) => byOrder)
  expect(linesOf({ log: marked })).toContain('You make no offer.')
  await page.playOn(({ decision }) => decision.kind === 'policy')
  expect(new Set(page.log.filter(({ byOrder }) => byOrder).map(({ actor }) => actor))).toEqual(new Set([0]))
})

describe('a bid that is out of reach', () => {
  const outbid = (more) => ({
    game: 'globalization',
    until: ({ decision, state }) => decision.kind === 'bidding' && state.stage.high,
    edit: (state) => (state.stage.high.amount = 5000),
    ...more,
  })

  it('is passed for a lone person, who is told why, even in a game that was saved there', async () => {
    const page = await testHost().seeded(outbid())
    expect(linesOf(page)).toContainEqual(
      expect.stringMatching(/^You pass\. The lowest bid for .* was \$5,001M, and you could pay at most/),
    )
  })

  it('is still asked for with another person at the table', async () => {
    const page = await testHost().seeded(outbid({ people: [0, 1], openHands: true }))
    expect(page.update.decision.kind).toBe('bidding')
  })
})

it('says that a second Disaster leaves a halved draw as it was', async () => {
  const players = [{ companies: ['Babyloans'], hand: ['Disaster'] }, { offices: ['China', 'India'] }]
  const page = await testHost().seeded(market({ players, disasters: ['India'] }, { names: ['Ada', 'Sam'] }))
  await page.act({ type: 'placeDisaster', region: regionOf('China') })
  expect(linesOf(page).at(-1)).toBe('You bring a Disaster on China. The draw was already halved for Sam.')
})
