import { playGame, winShares } from '../../scripts/fit/self-play.ts'
import { fixture } from '../../src-main/ai/arena.ts'
import { wilsonInterval } from '../../src-main/ai/tally.ts'
import { range, sum } from '../../src-main/engine/lists.ts'
import { rounded } from './measure.ts'

const mean = (figures) => sum(figures) / figures.length

/**
 * One bot among copies of a rival, in duplicate, on seeds that no fit uses. Each bot is made from a setup.
 * For each deal it gives a game for each seat that the one bot takes.
 */
export function playDeals(module, { bot, rival = bot, seats = 2, rules = [], deals }) {
  const terms = { bots: range(seats), seed: 'league', rules, duplicate: true }
  return range(deals).map((deal) => {
    const { setup, seed } = fixture(module.info, terms, deal * seats)
    // Among copies of one bot, every seating would give the same game.
    return range(rival === bot ? 1 : seats).map((seat) => {
      const players = range(seats).map((place) => (place === seat ? bot : rival)(setup))
      let last
      const result = playGame(module.rules(setup), players, seed, (state) => (last = state))
      const rivals = mean(result.scores.toSpliced(seat, 1))
      return { result, state: last, won: winShares(result)[seat], margin: result.scores[seat] - rivals }
    })
  })
}

/** Each deal's mean of a figure from its games. */
export const byDeal = (deals, figure) => deals.map((games) => mean(games.map(figure)))

/** A mean over deals, with its 95% interval. */
export function meanRow(figure, values) {
  const centre = mean(values)
  const reach = 1.96 * Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1))
  return row(figure, values.length, centre, centre - reach, centre + reach)
}

/** The same for a percentage that may be none at all. */
export function rareRow(figure, happened) {
  const share = mean(happened)
  const { low, high } = wilsonInterval(share, happened.length)
  return row(figure, happened.length, 100 * share, 100 * low, 100 * high)
}

function row(figure, deals, value, low, high) {
  return { figure, deals, value: rounded(value), '95% interval': `${rounded(low)} to ${rounded(high)}` }
}
