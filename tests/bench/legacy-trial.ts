import { fixture, playFixture } from '../../src-main/ai/arena.ts'
import { range, sum } from '../../src-main/engine/lists.ts'

const duel = { bots: ['normal', 'normal'], seed: 'legacies', rules: [], effort: 0, duplicate: true, record: false }

/** The mean of some samples, with its standard error. */
export function meanOf(samples) {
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
      const { winners, scores } = playFixture(module, duel, { ...fixed, setup: { ...fixed.setup, legacies } }).result
      return { won: winners.includes(holder) ? 1 / winners.length : 0, margin: scores[holder] - scores[1 - holder] }
    })
  })
  const figure = (name) => meanOf(byDeal.map(([one, other]) => (one[name] + other[name]) / 2))
  return { won: figure('won'), margin: figure('margin') }
}
