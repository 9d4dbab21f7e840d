import { at, range } from '../../../src-main/engine/lists.ts'
import { dot } from '../../../src-main/engine/softmax.ts'
import { addTo, solve } from '../win-chances.ts'
import type { Trial } from './trials.ts'

/** Pulls each weight toward zero, as hard as about twenty trials that find it to be so. */
const ridge = 100

/**
 * Least squares for weights by which a twin's worth at the parting foretells its later lead.
 * That lead has weights of its own, so the sums are kept apart until they are known.
 */
export class Equations {
  /** For each sign, its summed products with the signs then, the signs later, and the surprise. */
  readonly #sums: { then: number[]; later: number[]; surprise: number }[]

  constructor(signs: number, laterSigns: number) {
    const zeros = (count: number) => range(count).fill(0)
    this.#sums = range(signs).map(() => ({ then: zeros(signs), later: zeros(laterSigns), surprise: 0 }))
  }

  add({ then, later, turnsLeft }: Trial): void {
    // An early point pays for longer, so early trials are noisier.
    const trust = 1 / (1 + turnsLeft / 10) ** 2
    then.signs.forEach((sign, place) => {
      if (sign === 0) return
      const sums = at(this.#sums, place)
      addTo(sums.then, then.signs, trust * sign)
      if (later.signs.length > 0) addTo(sums.later, later.signs, trust * sign)
      sums.surprise += trust * sign * (later.worth - then.worth)
    })
  }

  /** When the same weights serve then and later (LSTD). */
  solveAlike(): number[] {
    return this.#solve(({ then, later, surprise }) => [
      ...then.map((total, place) => total - at(later, place)),
      surprise,
    ])
  }

  solveGiven(laterWeights: number[]): number[] {
    return this.#solve(({ then, later, surprise }) => [...then, surprise + dot(laterWeights, later)])
  }

  #solve(equationOf: (sums: { then: number[]; later: number[]; surprise: number }) => number[]): number[] {
    return solve(
      this.#sums.map(equationOf).map((equation, own) => equation.with(own, at(equation, own) + ridge)),
    )
  }
}
