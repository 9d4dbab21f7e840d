import { SeededChance, type Chance, type Purpose } from './chance.ts'

/**
 * Luck that depends on what it is for, and not on how much was used before it. Two games from one
 * seed then get the same dice wherever they roll for the same thing, however their players differ.
 */
export class KeyedChance implements Chance {
  readonly #seed
  /** For the deal, which comes before any choice. */
  readonly #stream
  readonly #uses = new Map<string, number>()

  constructor(seed: string) {
    this.#seed = seed
    this.#stream = SeededChance.from(seed)
  }

  die(sides: number): number {
    return this.#stream.die(sides)
  }

  below(count: number): number {
    return this.#stream.below(count)
  }

  keyedTo(...purpose: Purpose): Chance {
    const key = purpose.join('/')
    const use = this.#uses.get(key) ?? 0
    this.#uses.set(key, use + 1)
    return SeededChance.from(`${this.#seed}/${key}/${use}`)
  }
}
