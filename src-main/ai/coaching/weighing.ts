import { SeededChance, type Chance } from '../../engine/chance.ts'
import { marginOver, type Coach } from '../../engine/coach.ts'
import type { Game, GameAction, Seat } from '../../engine/game.ts'
import { KeyedChance } from '../../engine/keyed-chance.ts'
import { at, range } from '../../engine/lists.ts'
import type { GameModule, Setup } from '../../engine/module.ts'
import type { Strategist } from '../../engine/strategist.ts'
import { gainOver, winChances, type Trial } from '../rollouts.ts'

/** A game, made ready to be studied. */
export interface Tools {
  game: Game
  hard: Strategist
  coach: Coach
  seats: number
}

export function toolsFor(module: GameModule, setup: Setup): Tools {
  const { hard } = module.bots(setup)
  return { game: module.rules(setup), hard, coach: module.coach(setup), seats: setup.sides.length }
}

/** The one measure of a position: the final margin that a seat can expect over these rivals. */
export function marginOf(
  { game, coach }: Tools,
  state: unknown,
  seat: Seat,
  rivals: readonly Seat[],
): number {
  const scores = game.result(state)?.scores
  return scores ? marginOver((each) => at(scores, each), seat, rivals) : coach.margin(state, seat, rivals)
}

/** A move's margin and its chance of winning, in each imagined world. */
export interface Weighed {
  margins: Trial
  /** Null for a move whose worth was worked out, and not tried. */
  chances: Trial | null
}

/** A figure, and its standard error. */
export interface Estimate {
  gain: number
  noise: number
}

/** Whether it is at least this large either way, and more than its own noise could make. */
export function isClear({ gain, noise }: Estimate, least: number): boolean {
  return Math.abs(gain) >= Math.max(least, 2 * noise)
}

/** How much better one move is than another. */
export interface Lead {
  margin: Estimate
  chance: Estimate | null
}

export function leadOf(one: Weighed, other: Weighed): Lead {
  const margin = gainOver(one.margins, other.margins)
  if (!one.chances || !other.chances) return { margin: { gain: margin.gain, noise: 0 }, chance: null }
  return { margin, chance: gainOver(one.chances, other.chances) }
}

/** Values the moves of one decision, on the mover's view alone. */
export function weigh(
  tools: Tools,
  view: unknown,
  actions: GameAction[],
  worlds: number,
  chance: Chance,
): Weighed[] {
  const worths = actions.flatMap((action) => tools.coach.worth(view, action) ?? [])
  if (worths.length < actions.length) return tryOut(tools, view, actions, worlds, chance)
  return actions.map((action, index) => ({ margins: { action, values: [at(worths, index)] }, chances: null }))
}

/** Every move meets the same hidden cards and the same dice, and Hard's fitted choices follow it. */
export function tryOut(
  tools: Tools,
  view: unknown,
  actions: GameAction[],
  worlds: number,
  chance: Chance,
): Weighed[] {
  const { game, hard } = tools
  const trial = (action: GameAction): Trial => ({ action, values: [] })
  const weighed = actions.map((action) => ({ margins: trial(action), chances: trial(action) }))
  for (let tried = 0; tried < worlds; tried++) {
    const world = game.imagine(view, chance)
    const seat = game.toAct(world)
    if (seat === null) throw new Error('There is no move to try in a finished game.')
    const rivals = range(tools.seats).filter((other) => other !== seat)
    const luck = String(chance.below(2 ** 31))
    for (const { margins, chances } of weighed) {
      const end = playOut(tools, view, game.clone(world), margins.action, luck)
      margins.values.push(marginOf(tools, end, seat, rivals))
      chances.values.push(at(winChances(game, hard, end), seat))
    }
  }
  return weighed
}

function playOut(
  { game, hard, coach }: Tools,
  view: unknown,
  state: unknown,
  first: GameAction,
  luck: string,
): unknown {
  const dice = new KeyedChance(luck)
  const whims = SeededChance.from(`${luck}/whims`)
  for (let action = first; ;) {
    game.apply(state, action, dice, null)
    const mover = game.toAct(state)
    if (mover === null || coach.settled(view, state)) return state
    action = hard.choose(game.view(state, mover), whims)
  }
}
