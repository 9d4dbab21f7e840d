import { SeededChance, type Chance } from '../../src-main/engine/chance.ts'
import type { Game } from '../../src-main/engine/game.ts'
import type { State } from '../../src-main/games/global-resolution/model/state.ts'
import type { Types } from '../../src-main/games/global-resolution/rules/types.ts'

/**
 * Gives each seat's part of each phase dice of its own, for one game. Two games on one seed then meet
 * the same luck however their moves differ, and a fit needs several times fewer of them.
 */
export function withDiceInStep(game: Game<Types>, seed: string): Game<Types> {
  const streams = new Map<string, Chance>()
  const roll = ({ turn, phase, seat }: State, sides: number) => {
    const part = `${turn}${phase}${seat}D${sides}`
    const stream = streams.get(part) ?? SeededChance.from(seed + part)
    streams.set(part, stream)
    return stream.die(sides)
  }
  return {
    ...game,
    apply(state, action, chance, log) {
      game.apply(
        state,
        action,
        { die: (sides) => roll(state, sides), below: (count) => chance.below(count) },
        log,
      )
    },
  }
}
