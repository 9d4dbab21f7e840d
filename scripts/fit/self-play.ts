import { SeededChance, type Chance } from '../../src-main/engine/chance.ts'
import type { Game, Result, RuleTypes } from '../../src-main/engine/game.ts'
import { KeyedChance } from '../../src-main/engine/keyed-chance.ts'
import { at } from '../../src-main/engine/lists.ts'

export type Player<T extends RuleTypes> = (view: T['view'], chance: Chance) => T['action']

/** Plays one game with a player for each seat, and keyed dice. `watch` sees the state before each decision. */
export function playGame<T extends RuleTypes>(
  game: Game<T>,
  players: readonly Player<T>[],
  seed: string,
  watch?: (state: T['state']) => void,
): Result {
  const dice = new KeyedChance(seed)
  const whims = SeededChance.from(`${seed}/whims`)
  const state = game.setup(dice, null)
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    watch?.(state)
    game.apply(state, at(players, seat)(game.view(state, seat), whims), dice, null)
  }
  const result = game.result(state)
  if (!result) throw new Error(`Game ${seed} stopped without a result.`)
  return result
}

/** Each seat's share of the win. */
export function winShares({ scores, winners }: Result): number[] {
  return scores.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0))
}
