import { randomAction } from '../../src-main/ai/bots.ts'
import { SeededChance } from '../../src-main/engine/chance.ts'
import { games } from '../../src-main/games/index.ts'
import { perSecond, printedSetup } from './measure.ts'

/** An action includes listing the candidates and picking one. */
export default function engine() {
  return games.map((module) => {
    const game = module.rules(printedSetup(module, 4))
    const chance = SeededChance.from('bench')
    function play(until = () => false) {
      const state = game.setup(chance, null)
      let actions = 0
      for (; game.toAct(state) !== null && !until(state); actions++) {
        game.apply(state, randomAction(game, state, chance), chance, null)
      }
      return { state, actions }
    }
    const midGame = play((state) => game.round(state) === 8).state
    return {
      game: module.info.id,
      'actions a second': perSecond(() => play().actions),
      'games a second': perSecond(() => Math.sign(play().actions)),
      'clones a second': perSecond(() => Array.from({ length: 100 }, () => game.clone(midGame)).length),
    }
  })
}
