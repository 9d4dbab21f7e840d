import { at } from '../../../../engine/lists.ts'
import type { Forecast } from './forecast.ts'

/**
 * One hidden layer, from a seat's inputs to what it has still to gain. A lead snowballs and debt smothers it,
 * which no sum of weights can follow.
 */
export interface Network {
  /** For each unit, a weight for each input. */
  hidden: number[][]
  output: number[]
}

/** A constant, the seat's own signs, and the mean of its rivals'. */
export function inputsOf(seats: readonly Forecast[], seat: number): number[] {
  const { signs } = at(seats, seat)
  const rivals = signs.map((own, place) => {
    let total = -own
    for (const each of seats) total += each.signs[place] ?? 0
    return total / (seats.length - 1)
  })
  return [1].concat(signs, rivals)
}

export function unitsOf({ hidden }: Network, inputs: readonly number[]): number[] {
  return hidden.map((weights) => Math.tanh(weighted(weights, inputs)))
}

/** In knock targets. Only the difference between two seats means anything. */
export function expectedWorth(network: Network, seats: readonly Forecast[], seat: number): number {
  return at(seats, seat).worth + weighted(network.output, unitsOf(network, inputsOf(seats, seat)))
}

/** Unlike `dot` it checks no index, which counts over a network's thousands of terms. */
export function weighted(weights: readonly number[], figures: readonly number[]): number {
  let total = 0
  for (let place = 0; place < weights.length; place++)
    total += (weights[place] as number) * (figures[place] as number)
  return total
}
