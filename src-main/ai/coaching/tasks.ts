import { SeededChance } from '../../engine/chance.ts'
import type { GameAction, Seat } from '../../engine/game.ts'
import type { GameModule, Setup } from '../../engine/module.ts'
import { scenariosOf, type Role } from '../../engine/scenario.ts'
import { answer, type Question } from '../thinking.ts'
import { adviceOn, type Advice } from './advice.ts'
import { costOf, worldsAtFullEffort, type Cost } from './cost.ts'
import { luckOf, samplesAtFullEffort, type Played } from './luck.ts'
import { toolsFor } from './weighing.ts'

// What the host hands to a worker thread for Hint and the debrief.

interface Study {
  game: string
  setup: Setup
  /** The share of the usual samples to take. */
  effort: number
}

export interface CostStudy extends Study {
  /** Each is judged on its mover's view alone. */
  choices: { view: unknown; chosen: GameAction; seed: string; role?: Role }[]
}

export interface LuckStudy extends Study {
  seat: Seat
  rival: Seat
  moves: Played[]
}

/** A spread takes two samples at least. */
const share = (effort: number, full: number) => Math.max(2, Math.round(effort * full))

export function costs(module: GameModule, { setup, effort, choices }: CostStudy): (Cost | null)[] {
  const tools = toolsFor(module, setup)
  return choices.map(({ view, chosen, seed, role }) => {
    const adviser = typeof role === 'object' ? scenariosOf(module).bots(setup, role.aim).hard : tools.hard
    return costOf(tools, view, chosen, seed, share(effort, worldsAtFullEffort), adviser)
  })
}

export function luck(module: GameModule, { setup, effort, seat, rival, moves }: LuckStudy): number[] {
  const tools = toolsFor(module, setup)
  return moves.map((move) => luckOf(tools, move, seat, rival, share(effort, samplesAtFullEffort)))
}

export function advice(module: GameModule, question: Question): Advice {
  const { setup, view, chance, budget } = question
  // New worlds, because those that picked Hard's move would flatter it.
  const worlds = SeededChance.from(`${chance.join()}/advice`)
  const hards = answer(module, question)
  const advised = adviceOn(
    toolsFor(module, setup),
    view,
    hards,
    share(budget.effort, worldsAtFullEffort),
    worlds,
  )
  // The figures know nothing of a scenario's goals, so they do not overrule a move that was made for those.
  return question.role && advised.action !== hards ? { action: hards, runnerUp: null } : advised
}
