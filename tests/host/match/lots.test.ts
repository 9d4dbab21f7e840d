import { describe, expect, it } from 'vitest'
import { range, sum } from '../../../src-main/engine/lists.ts'
import { verifyGame } from '../../../src-main/host/library/verify-game.ts'
import { oddsOf, withSidesDrawn } from '../../../src-main/host/match/lots.ts'
import { testHost } from '../../support/test-host.ts'

const table = (seats, more = {}) => ({
  game: 'global-resolution',
  rules: [],
  seats: seats.map((seat, place) => ({ bot: place === 0 ? null : 'random', ...seat })),
  ...more,
})
const nations = (...sides) => sides.map((side) => ({ side }))
const chances = (...asked) => oddsOf(table(...asked)).seats.map(({ chance }) => chance)

describe('nations by lot', () => {
  const drawn = (seed) =>
    withSidesDrawn(table([{}, { side: 'usa' }, {}], { seed })).seats.map(({ side }) => side)

  it('are any that nobody chose, and follow from the seed', () => {
    const draws = range(40).map((seed) => drawn(String(seed)))
    expect(new Set(draws.map(([own]) => own))).toEqual(new Set(['russia', 'china', 'eu', 'japan', 'india']))
    expect(draws.every((sides) => sides[1] === 'usa' && new Set(sides).size === 3)).toBe(true)
    expect(drawn('7')).toEqual(draws[7])
  })

  it('are remembered as real sides, which start a game as they stand', async () => {
    const page = testHost().connect()
    await page.ask('games.start', table([{}, { side: 'india' }]))
    const choices = await page.ask('games.defaults', { game: 'global-resolution' })
    expect(choices.seats).toEqual([
      { side: expect.any(String), drawn: true, bot: null },
      { side: 'india', bot: 'random' },
    ])
    await page.ask('table.open', await page.ask('games.start', choices))
    expect(new Set(page.stored.setup.sides)).toEqual(new Set(choices.seats.map(({ side }) => side)))
    expect(page.stored).not.toHaveProperty('start')
  })

  it.each([
    [range(7).map(() => ({})), 'takes 2 to 6 players, not 7'],
    [[{}, ...nations('eu', 'eu')], 'cannot have the same nation'],
    [[{}, ...nations('atlantis')], 'no nation "atlantis"'],
    [[{}, { handicap: 4 }], 'a step from 0 to 3'],
  ])('leave a bad table refused: %j', async (seats, cause) => {
    const page = testHost().connect()
    await expect(page.ask('games.start', table(seats))).rejects.toThrow(cause)
    await expect(page.ask('games.odds', table(seats))).rejects.toThrow(cause)
  })
})

describe('the chances at a table', () => {
  it('are within 4 points of those measured for six nations, in the order asked', () => {
    const stated = chances(nations('india', 'usa', 'russia', 'china', 'eu', 'japan'))
    const measured = [0.097, 0.441, 0.071, 0.088, 0.214, 0.09]
    expect(sum(stated)).toBeCloseTo(1)
    expect(Math.max(...stated.map((chance, seat) => Math.abs(chance - measured[seat])))).toBeLessThan(0.04)
  })

  it('are even before the lots fall, and after the switch', () => {
    const [own] = oddsOf(table([{}, {}])).seats
    expect(own.chance).toBeCloseTo(0.5)
    expect(own.low).toBeLessThan(0.2)
    expect(own.high).toBeGreaterThan(0.8)
    expect(chances(nations('usa', 'russia'), { rules: ['balanced-start'] })).toEqual([0.5, 0.5])
  })

  it.each([
    ['global-resolution', 'balanced-start'],
    ['globalization', 'level-start'],
  ])('of %s grow with each step of a handicap', (game, even) => {
    const steps = range(4).map((handicap) => chances([{ handicap }, {}], { game, rules: [even] })[0])
    for (const step of range(3)) expect(steps[step + 1]).toBeGreaterThan(steps[step] + 0.04)
  })
})

it.each([
  ['global-resolution', ['japan', 'usa'], 'short-game', '+80 PP', '"Handicap","amount":80'],
  ['globalization', ['green', 'purple'], 'level-start', '+10 cards', 'Started with 10 extra cards'],
])(
  'a handicap in %s is told, scored, exported and kept by Rematch',
  async (game, sides, rule, gift, scored) => {
    const host = testHost()
    const page = host.connect()
    const seats = [{ side: sides[0], handicap: 2 }, { side: sides[1] }]
    const { id } = await page.ask('games.start', table(seats, { game, rules: [rule], seed: 'handicap' }))
    await page.ask('table.open', { id })
    expect(page.update.handicaps).toEqual([null, gift])
    expect(JSON.stringify(page.log)).toContain('as a handicap')

    const { result } = await page.playOn()
    expect(result.scorecards.map((card) => JSON.stringify(card).includes(scored))).toEqual([false, true])
    expect(result.scorecards.map(({ lines }) => sum(lines.map(({ amount }) => amount)))).toEqual(
      result.scores,
    )
    const there = testHost()
    const imported = await there.service.importFile((await host.service.exportFile(id)).value.bytes)
    const copy = there.saves.slots.record(imported.value.id)
    expect(copy.snapshot.start).toEqual({ handicaps: [0, 2] })
    expect(() => verifyGame(copy)).not.toThrow()

    await page.ask('table.open', await page.ask('table.rematch'))
    expect(page.update.handicaps).toEqual([null, gift])
  },
)
