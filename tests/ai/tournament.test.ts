import { describe, expect, it } from 'vitest'
import { fixture, playBatch } from '../../src-main/ai/arena.ts'
import { Tally, wilsonInterval } from '../../src-main/ai/tally.ts'
import { runTournament } from '../../src-main/ai/tournament.ts'
import { range } from '../../src-main/engine/lists.ts'
import { gameModule } from '../../src-main/games/index.ts'
import { workerUrl } from '../support/serve.ts'

const tournament = (game, bots) => ({ game, bots, seed: 'cup', rules: [], effort: 0.01, record: false })

describe('a tournament', () => {
  it.each([2, 3, 4, 5, 6])('of %i bots gives each bot every nation equally often', (players) => {
    const { info } = gameModule('global-resolution')
    const entry = tournament(info.id, Array(players).fill('normal'))
    const dealt = range(6 * players).flatMap((number) => {
      const { setup, entrants } = fixture(info, entry, number)
      return entrants.map((entrant, seat) => `${entrant} ${setup.sides[seat]}`)
    })
    const counts = [...Map.groupBy(dealt, String).values()].map(({ length }) => length)
    expect(counts).toEqual(Array(6 * players).fill(players))
  })

  it.each(['global-resolution', 'globalization'])('in duplicate gives like bots of %s like luck', (game) => {
    const entry = { ...tournament(game, ['random', 'random', 'random']), duplicate: true }
    const played = playBatch(gameModule(game), { ...entry, first: 0, count: 4 })
    expect(played.map(({ entrants }) => entrants.indexOf(0))).toEqual([0, 2, 1, 0])
    const [first, ...others] = played.map(({ result }) => result.scores.join())
    expect(others.map((scores) => scores === first)).toEqual([true, true, false])
  })

  it.each([false, true])('comes out the same for any number of jobs (duplicate: %s)', async (duplicate) => {
    const entry = { ...tournament('globalization', ['normal', 'random', 'normal']), duplicate }
    const run = (jobs) => runTournament(gameModule(entry.game), entry, { games: 12, jobs, workerUrl })
    const [alone, shared] = [await run(1), await run(2)]
    expect({ ...shared, seconds: 0 }).toEqual({ ...alone, seconds: 0 })
    expect(alone.seats.map(({ seat }) => seat)).toEqual([1, 2, 3])
  })

  it('splits a shared win, and follows each bot from seat to seat', () => {
    const tally = new Tally(['normal', 'random'], ['usa', 'eu'])
    const game = { setup: { sides: ['usa', 'eu'] }, positions: ['USA', 'EU'], actionCount: 10 }
    tally.add({
      ...game,
      entrants: [0, 1],
      rounds: 4,
      result: { winners: [0, 1], scores: [50, 50], playedOut: true },
    })
    tally.add({
      ...game,
      entrants: [1, 0],
      rounds: 7,
      result: { winners: [1], scores: [10, 90], playedOut: false },
    })
    expect(tally.standings()).toMatchObject({
      games: 2,
      finished: 1,
      actions: 20,
      rounds: { median: 5.5, max: 7 },
      bots: [
        { bot: 'normal', winShare: 0.75, meanScore: 70, margin: { mean: 40 } },
        { bot: 'random', winShare: 0.25, meanScore: 30, margin: { mean: -40 } },
      ],
      seats: [
        { seat: 'USA', winShare: 0.25 },
        { seat: 'EU', winShare: 0.75 },
      ],
    })
  })

  it("bounds a share by Wilson's interval", () => {
    expect(wilsonInterval(0.5, 100)).toEqual({
      low: expect.closeTo(0.4038, 3),
      high: expect.closeTo(0.5962, 3),
    })
    expect(wilsonInterval(1, 10)).toEqual({ low: expect.closeTo(0.7225, 3), high: 1 })
  })
})
