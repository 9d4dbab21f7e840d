import type { Chance } from './chance.ts'
import type { RuleTypes } from './game.ts'

export interface Plan<Action> {
  /** The moves worth comparing, with the fitted choice first. One alone is played without search. */
  moves: Action[]
  /** How many actions the rollouts may apply in all, at full effort. */
  work: number
}

/** What a game gives the search behind Hard, Hint and Review. */
export interface Strategist<T extends RuleTypes = RuleTypes> {
  /** The move that the fitted weights favour. It plays every seat in a rollout, so it must be quick. */
  choose(view: T['view'], chance: Chance): T['action']
  plan(view: T['view'], chance: Chance): Plan<T['action']>
  /** True once a rollout that began at the view has gone far enough to be evaluated. */
  settled(start: T['view'], state: T['state']): boolean
  /** Each seat's chance of winning an unfinished game. They add up to 1. */
  evaluate(state: T['state']): number[]
  /** What a finished game is worth to each seat, from 0 to 1, where it is played for something but the win. */
  payoffs?(state: T['state']): number[]
  /** One sentence for a person, on what the evaluation likes about a move. A review says which was played. */
  reason(view: T['view'], action: T['action'], played?: T['action']): string
}
