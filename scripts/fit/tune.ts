import { SeededChance } from '../../src-main/engine/chance.ts'
import { named, namesOf, type Named } from './named.ts'

/** Where each weight starts, and the nudge that is just enough to alter play. */
export type Guesses<Name extends string> = Record<Name, [start: number, nudge: number]>

export function fromGuesses<Name extends string>(guesses: Guesses<Name>) {
  const names = Object.keys(guesses) as Name[]
  return { start: named(names, (name) => guesses[name][0]), nudges: named(names, (name) => guesses[name][1]) }
}

export interface Tuning<Name extends string> {
  start: Named<Name>
  /** For each weight to tune, a change that is just big enough to alter play. The others stay as they are. */
  nudges: Partial<Named<Name>>
  steps: number
  /** How many nudges a lead of 1 moves each weight, at first. It falls to a third of this. */
  rate: number
  seed: string
  /** How much better the first did than the second, from -1 to 1. Both must meet the luck of this seed. */
  lead: (one: Named<Name>, other: Named<Name>, seed: string, step: number) => number
  /** Weights that make no sense below zero. */
  positive?: readonly Name[]
}

/**
 * Simultaneous perturbation (SPSA): nudges every weight up or down at random, plays that against its
 * mirror image, and leans toward the winner. The answer is the mean of the later steps, which is steadier.
 */
export function tune<Name extends string>(tuning: Tuning<Name>): Named<Name> {
  const { start, nudges, steps, rate, seed, lead, positive = [] } = tuning
  const names = namesOf(start)
  const chance = SeededChance.from(seed)
  const moved = (from: Named<Name>, direction: Named<Name>, distance: number) =>
    named(names, (name) => {
      const value = from[name] + direction[name] * distance
      return positive.includes(name) ? Math.max(0, value) : value
    })

  let weights = start
  let mean = start
  const settling = Math.floor(steps * (2 / 3))
  for (let step = 0; step < steps; step++) {
    const direction = named(names, (name) => (nudges[name] ?? 0) * (chance.below(2) === 0 ? 1 : -1))
    const ahead = lead(moved(weights, direction, 1), moved(weights, direction, -1), `${seed}/${step}`, step)
    weights = moved(weights, direction, (ahead * rate) / (1 + (2 * step) / steps))
    const counted = Math.max(1, step - settling + 1)
    mean = named(names, (name) => mean[name] + (weights[name] - mean[name]) / counted)
  }
  return mean
}
