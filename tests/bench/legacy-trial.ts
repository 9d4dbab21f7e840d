import { fixture, playFixture } from '../../src-main/ai/arena.ts'
import { range, sum } from '../../src-main/engine/lists.ts'
import { gameModule, games } from '../../src-main/games/index.ts'
import { Series } from '../../src-main/host/campaign/series.ts'
import { pointsByLeg, totals } from '../../src-main/host/campaign/standings.ts'

const duel = {
  bots: ['normal', 'normal'],
  seed: 'legacies',
  rules: [],
  effort: 0,
  duplicate: true,
  record: false,
}

/** The mean of some samples, with its standard error. */
function meanOf(samples) {
  const mean = sum(samples) / samples.length
  const variance = sum(samples.map((sample) => (sample - mean) ** 2)) / (samples.length - 1)
  return { mean, error: Math.sqrt(variance / samples.length) }
}

/** Duels of Normal bots. Each deal is played twice on the same dice, with the legacy in each seat in turn. */
export function legacyTrial(module, id, deals, seed = duel.seed) {
  const byDeal = range(deals).map((deal) => {
    const fixed = fixture(module.info, { ...duel, seed }, 2 * deal)
    return [0, 1].map((holder) => {
      const legacies = [0, 1].map((seat) => (seat === holder ? [id] : []))
      const { winners, scores } = playFixture(module, duel, {
        ...fixed,
        setup: { ...fixed.setup, legacies },
      }).result
      return {
        won: winners.includes(holder) ? 1 / winners.length : 0,
        margin: scores[holder] - scores[1 - holder],
      }
    })
  })
  const figure = (name) => meanOf(byDeal.map(([one, other]) => (one[name] + other[name]) / 2))
  return { won: figure('won'), margin: figure('margin') }
}

const fiveGames = range(5).map((leg) => games[leg % games.length].info.id)

/** How often whoever wins game one takes a series of two Normal bots. Each is played both ways, on the same dice. */
export function leaderTrial(count) {
  const pairs = range(count).map((number) =>
    [false, true].map((legacies) => leadersShare(`series/${number}`, legacies)),
  )
  return {
    'without legacies': meanOf(pairs.map(([without]) => without)),
    'with legacies': meanOf(pairs.map(([, withThem]) => withThem)),
    'the change': meanOf(pairs.map(([without, withThem]) => withThem - without)),
  }
}

/** The host's own campaign makes every pick. Play stops once the title is settled. */
function leadersShare(seed, legacies) {
  const players = ['One', 'Two'].map((name) => ({ name, bot: 'normal', lan: false }))
  const legs = fiveGames.map((game) => ({ game, rules: [], sides: [null, null] }))
  let campaign = { name: seed, seed, players, legs, legacies }
  const played = []
  for (const [leg, game] of fiveGames.entries()) {
    const series = new Series(campaign, played)
    campaign = series.campaign
    const setup = series.setupOf(leg)
    const { places } = playFixture(gameModule(game), duel, {
      seed: `${seed}/${leg}`,
      setup,
      entrants: [0, 1],
    }).result
    played.push({ finished: true, places, seats: setup.sides.map((side) => ({ side })) })
    if (Math.max(...totals(campaign, pointsByLeg(campaign, played))) > fiveGames.length / 2) break
  }
  const byLeg = pointsByLeg(campaign, played)
  const [one, two] = totals(campaign, byLeg)
  // A drawn first game has no leader, and counts as a half.
  return 0.5 + (Math.sign(byLeg[0][0] - byLeg[0][1]) * Math.sign(one - two)) / 2
}
