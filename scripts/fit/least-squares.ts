import { at } from '../../src-main/engine/lists.ts'
import { named, type Named } from './named.ts'
import { solve } from './win-chances.ts'

/** The share of its own square by which each weight is pulled toward zero, so that like signs do not fight. */
const RIDGE = 0.005

/** A linear fit that takes its rows one at a time, and keeps only their sums. */
export class LeastSquares {
  readonly #names: string[] = []
  readonly #products: number[][] = []
  readonly #targets: number[] = []

  add(names: readonly string[], values: readonly number[], target: number): void {
    const places = names.map((name) => this.#placeOf(name))
    places.forEach((place, one) => {
      const value = at(values, one)
      const products = at(this.#products, place)
      this.#targets[place] = (this.#targets[place] ?? 0) + value * target
      places.forEach((other, two) => (products[other] = (products[other] ?? 0) + value * at(values, two)))
    })
  }

  weights(): Named<string> {
    const system = this.#products.map((products, own) => [
      ...this.#names.map(
        (_, other) => (products[other] ?? 0) * (own === other ? 1 + RIDGE : 1) + Number(own === other),
      ),
      at(this.#targets, own),
    ])
    const solved = solve(system)
    return named(this.#names, (_, place) => at(solved, place))
  }

  #placeOf(name: string): number {
    if (!this.#names.includes(name)) {
      this.#names.push(name)
      this.#products.push([])
    }
    return this.#names.indexOf(name)
  }
}
