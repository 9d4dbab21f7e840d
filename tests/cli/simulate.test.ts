import { beforeAll, describe, expect, it } from 'vitest'
import { simulate } from '../bench/measure.ts'
import buildOnce from '../support/build-once.ts'
import { expectMistake, worldstage } from '../support/command.ts'

beforeAll(buildOnce)

const duel = ['simulate', '--game', 'global-resolution', '--bots', 'random, Normal', '--games', '12']
const share = expect.any(Number)

describe('worldstage simulate', () => {
  it('prints one JSON value, with the bots in the order given and the seats by nation', () => {
    const standings = JSON.parse(worldstage(...duel, '--seed', '7', '--json').stdout)
    expect(standings).toEqual({
      games: 12,
      finished: 12,
      actions: expect.any(Number),
      seconds: expect.any(Number),
      rounds: { median: 20, max: 20 },
      bots: ['random', 'normal'].map((bot) => ({
        bot,
        winShare: share,
        low: share,
        high: share,
        meanScore: share,
        margin: { mean: share, low: share, high: share },
      })),
      seats: Array(6).fill({ seat: expect.any(String), winShare: share }),
    })
    expect(standings.bots[0].winShare + standings.bots[1].winShare).toBeCloseTo(1)
  })

  it('prints a table for people', () => {
    expect(worldstage(...duel).stdout).toMatch(
      /normal\s+│\s+\d+\.\d%\s+│\s+\d+\.\d% to \d+\.\d%\s+│\s+\d+ PP\s+│\s+\+\d+ PP\s+│\s+\+\d+ PP to \+\d+ PP/,
    )
  })

  it('plays whole deals with --duplicate, and says when that takes more games', () => {
    const { stdout, stderr } = worldstage(...duel, '--duplicate', '--games', '3', '--json')
    expect(JSON.parse(stdout).games).toBe(4)
    expect(stderr).toContain('Each deal takes 2 games, so 4 are played, not 3.')
  })

  it.runIf(process.env.WORLDSTAGE_FULL)('keeps its memory flat', { timeout: 600_000 }, () => {
    const table = ['--game', 'global-resolution', '--bots', 'random,random,random,random', '--jobs', 1]
    const [few, many] = [1000, 10_000].map((games) => simulate(...table, '--games', games).peakMb)
    expect(many).toBeLessThan(Math.min(400, 1.2 * few))
  })

  it.each([
    [['--game', 'chess'], 'no game "chess"'],
    [['--bots', 'normal'], 'takes 2 to 6 players, not 1'],
    [['--bots', 'normal,clever'], 'no bot "clever"'],
    [['--bots', 'normal,hard:raider'], 'Global Resolution has no style "raider"'],
    [['--games', '1.5'], 'whole number'],
    [['--rule', 'free-parking'], 'no rule "free-parking"'],
  ])('refuses %j', (args, cause) => {
    expectMistake(worldstage(...duel, ...args), cause)
  })
})
