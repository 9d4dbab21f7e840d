import { SeededChance, type Chance } from '../engine/chance.ts'
import type { Game, GameAction, Seat } from '../engine/game.ts'
import { at, sum } from '../engine/lists.ts'
import type { Strategist } from '../engine/strategist.ts'

/** A move, and the seat's chance of winning after it in each imagined world so far. */
export interface Trial {
  action: GameAction
  values: number[]
}

export function winChances(game: Game, strategist: Strategist, state: unknown): number[] {
  const result = game.result(state)
  if (!result) return strategist.evaluate(state)
  if (strategist.payoffs) return strategist.payoffs(state)
  return result.scores.map((_, seat) => (result.winners.includes(seat) ? 1 / result.winners.length : 0))
}

/** Tries moves from one view, in worlds imagined from that view alone. */
export class Rollouts {
  /** How many actions have been applied. */
  work = 0
  readonly #game: Game
  readonly #strategist: Strategist
  readonly #view: unknown
  readonly #chance: Chance

  constructor(game: Game, strategist: Strategist, view: unknown, chance: Chance) {
    this.#game = game
    this.#strategist = strategist
    this.#view = view
    this.#chance = chance
  }

  /** Every move meets the same hidden cards and the same dice, so that luck cancels out between them. */
  tryInNewWorld(trials: readonly Trial[]): void {
    const world = this.#game.imagine(this.#view, this.#chance)
    const seat = this.#game.toAct(world)
    if (seat === null) throw new Error('There is no move to try in a finished game.')
    const luck = String(this.#chance.below(2 ** 31))
    for (const { action, values } of trials) {
      values.push(this.#playOut(this.#game.clone(world), seat, action, luck))
    }
  }

  #playOut(state: unknown, seat: Seat, first: GameAction, luck: string): number {
    const game = this.#game
    const whims = SeededChance.from(luck)
    let dice = SeededChance.from(`${luck}/dice`)
    let round = game.round(state)
    for (let action = first; ;) {
      game.apply(state, action, dice, null)
      this.work++
      const mover = game.toAct(state)
      if (mover === null || this.#strategist.settled(this.#view, state)) break
      if (game.round(state) !== round) {
        // Moves use up different numbers of rolls. Each round starts the dice in step again.
        round = game.round(state)
        dice = SeededChance.from(`${luck}/${round}`)
      }
      action = this.#strategist.choose(game.view(state, mover), whims)
    }
    return at(winChances(game, this.#strategist, state), seat)
  }
}

/** How much better one move did than another in the worlds that both met, and that figure's standard error. */
export function gainOver(trial: Trial, other: Trial): { gain: number; noise: number } {
  const gains = trial.values.map((value, world) => value - at(other.values, world))
  const gain = sum(gains) / gains.length
  if (gains.length < 2) return { gain, noise: Infinity }
  const variance = sum(gains.map((each) => (each - gain) ** 2)) / (gains.length - 1)
  return { gain, noise: Math.sqrt(variance / gains.length) }
}
