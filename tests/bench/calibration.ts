import { fixture } from '../../src-main/ai/arena.ts'
import { winChances } from '../../src-main/ai/rollouts.ts'
import { SeededChance } from '../../src-main/engine/chance.ts'
import { range, sum } from '../../src-main/engine/lists.ts'
import { games } from '../../src-main/games/index.ts'
import { rounded } from './measure.ts'

const gamesEach = 2000
const tenths = [1, 3, 5, 7, 9]
const percent = (shares) => rounded((100 * sum(shares)) / shares.length)

/** Normal bots at every table size. Each seat's chance is noted as each round opens, and grouped to the nearest 10%. */
export default function calibration() {
  return games.flatMap((module) => {
    const noted = range(gamesEach).flatMap((number) => forecastsOf(module, number))
    const groups = Map.groupBy(noted, ({ given }) => Math.round(given * 10))
    return tenths.map((tenth) => ({
      game: module.info.id,
      positions: groups.get(tenth).length,
      'given %': percent(groups.get(tenth).map(({ given }) => given)),
      'won %': percent(groups.get(tenth).map(({ won }) => won)),
    }))
  })
}

function forecastsOf(module, number) {
  const { min, max } = module.info.players
  const sizes = max - min + 1
  const bots = Array(min + (number % sizes)).fill('normal')
  const { setup } = fixture(module.info, { bots, seed: '', rules: [] }, Math.floor(number / sizes))
  const game = module.rules(setup)
  const { normal, hard } = module.bots(setup)
  const chance = SeededChance.from(`calibration/${number}`)
  const state = game.setup(chance, null)
  const byRound = []
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    byRound[game.round(state)] ??= winChances(game, hard, state)
    game.apply(state, normal(game.view(state, seat), chance), chance, null)
  }
  const wins = winChances(game, hard, state)
  return byRound.flatMap((chances) => chances.map((given, seat) => ({ given, won: wins[seat] })))
}
