import { fixture } from '../../src-main/ai/arena.ts'
import { makeBot } from '../../src-main/ai/bots.ts'
import { SeededChance } from '../../src-main/engine/chance.ts'
import { range, sum } from '../../src-main/engine/lists.ts'
import { games } from '../../src-main/games/index.ts'
import { percentile, rounded } from './measure.ts'

const gamesEach = 12

/** With no deadline, so this is the work budget alone. */
export default function thinking() {
  return games.flatMap((module) =>
    [2, module.info.players.max].map((players) => {
      const played = range(gamesEach).map((number) => timesOf(module, players, number))
      const all = played.flat()
      return {
        game: module.info.id,
        players,
        median: rounded(percentile(all, 0.5)),
        longest: rounded(Math.max(...all)),
        'whole game': Math.round(sum(all) / gamesEach),
      }
    }),
  )
}

function timesOf(module, players, number) {
  // Nations rotate, since Hard has nothing to search in a lopsided duel.
  const { setup } = fixture(module.info, { bots: Array(players).fill('normal'), seed: '', rules: [] }, number)
  const game = module.rules(setup)
  const [hard, normal] = ['hard', 'normal'].map((level) => makeBot(module, setup, level))
  const chance = SeededChance.from(`thinking/${number}`)
  const state = game.setup(chance, null)
  const times = []
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    const isHard = seat === number % players
    const started = performance.now()
    const action = (isHard ? hard : normal)(game.view(state, seat), chance)
    if (isHard) times.push(performance.now() - started)
    game.apply(state, action, chance, null)
  }
  return times
}
