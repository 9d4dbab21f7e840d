import { at, range, sum } from '../../src-main/engine/lists.ts'
import { dot, softmax } from '../../src-main/engine/softmax.ts'
import { named, namesOf, type Named } from './named.ts'

/** A moment of a game, and how that game ended. */
export interface Position<Name extends string> {
  /** For each seat. A feature that is the same for every seat says nothing. */
  features: Named<Name>[]
  /** Each seat's share of the win. They add up to 1. */
  won: number[]
}

interface Row {
  seats: number[][]
  won: number[]
}

const newtonSteps = 10

/**
 * The weights with which a softmax of each seat's weighted features best foretells the winners.
 * `ridge` pulls them toward zero, so features should be of about size 1.
 */
export function fitWinChances<Name extends string>(
  positions: readonly Position<Name>[],
  ridge = 1,
): { weights: Named<Name>; logLoss: number } {
  const names = namesOf(at(at(positions, 0).features, 0))
  const rows = positions.map(({ features, won }) => ({
    seats: features.map((seat) => names.map((name) => seat[name])),
    won,
  }))
  let weights = names.map(() => 0)
  for (let step = 0; step < newtonSteps; step++) {
    const change = solve(newtonSystem(rows, weights, ridge))
    weights = weights.map((weight, place) => weight + at(change, place))
  }
  const logLoss = sum(rows.map((row) => surprise(row, weights))) / rows.length
  return { weights: named(names, (_, place) => at(weights, place)), logLoss }
}

function forecast({ seats }: Row, weights: readonly number[]): number[] {
  return softmax(seats.map((features) => dot(weights, features)))
}

function surprise(row: Row, weights: readonly number[]): number {
  return -dot(row.won, forecast(row, weights).map(Math.log))
}

/** One equation for each weight: the likelihood's curvature, with its slope as the last column. */
function newtonSystem(rows: readonly Row[], weights: readonly number[], ridge: number): number[][] {
  const system = weights.map((weight, own) => [
    ...weights.map((_, other) => (own === other ? ridge : 0)),
    -ridge * weight,
  ])
  for (const row of rows) {
    const chances = forecast(row, weights)
    const mean = weights.map(() => 0)
    row.seats.forEach((features, seat) => {
      addTo(mean, features, at(chances, seat))
    })
    row.seats.forEach((features, seat) => {
      const offsets = features.map((feature, place) => feature - at(mean, place))
      const terms = [...offsets.map((offset) => offset * at(chances, seat)), at(row.won, seat)]
      system.forEach((equation, place) => {
        addTo(equation, terms, at(offsets, place))
      })
    })
  }
  return system
}

/** Gauss-Jordan elimination. The ridge keeps every pivot above zero. */
export function solve(system: number[][]): number[] {
  for (const pivot of range(system.length)) {
    const leading = at(system, pivot)
    for (const equation of system) {
      if (equation !== leading) addTo(equation, leading, -at(equation, pivot) / at(leading, pivot))
    }
  }
  return system.map((equation, place) => at(equation, system.length) / at(equation, place))
}

export function addTo(totals: number[], terms: readonly number[], times: number): void {
  for (let place = 0; place < totals.length; place++) {
    totals[place] = (totals[place] ?? NaN) + (terms[place] ?? NaN) * times
  }
}
